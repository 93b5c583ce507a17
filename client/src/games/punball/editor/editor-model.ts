/** One open draft, and what the player is doing to it. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { MapFile, Side } from "../../../generated/wire";
import { distance, type Point, scaled } from "../../../geometry/points";
import { ExpiringValue } from "../../../lib/expiring-value";
import { m } from "../../../messages";
import { announce } from "../../../ui";
import { CameraController } from "../camera/camera-controller";
import { History } from "./edits/history";
import { mirroredFrom } from "./edits/mirror";
import { applyStroke, type Stroke, strokeAt, type Tool, type Toolbox } from "./edits/tools";
import { limitPassed, normalized, withoutStalePar } from "./edits/whole-map";
import { type Draft, noteOpenDraft, saveDraft, storedDraft } from "./store/drafts";
import { limitWords, strokeWords } from "./words";

const NOTE_MS = 6000;
/** A stroke gains a point when it has gone this many squares, up to `LONGEST_TRAIL` points. */
const TRAIL_STEP = 0.12;
const LONGEST_TRAIL = 3000;

/** These outlast the page, so that all is as it was left after trying the map. */
export const toolbox = signal<Toolbox>({
  tool: "water",
  thickness: "medium",
  side: 0,
  mirror: false,
});
const histories = new Map<string, History<MapFile>>();

export class EditorModel {
  readonly history: History<MapFile>;
  readonly map;
  readonly cameraController;
  /** The stroke under way. */
  readonly stroke = signal<Stroke | undefined>(undefined);
  /** Where the keys draw. */
  readonly cursor;
  readonly note = new ExpiringValue<string>(NOTE_MS);

  /** The map as it will be if the stroke ends now. Rubbing out is too slow to show in this way. */
  readonly preview = computed(() => {
    const [map, stroke] = [this.map.value, this.stroke.value];
    return stroke && toolbox.value.tool !== "rubber"
      ? applyStroke(map, toolbox.value, stroke)
      : map;
  });

  constructor(readonly draft: Draft) {
    this.history = histories.get(draft.id) ?? new History(draft.map);
    histories.set(draft.id, this.history);
    this.map = this.history.present;
    const { size } = this.map.peek();
    this.cursor = signal<Point>([Math.round(size[0] / 2), Math.round(size[1] / 2)]);
    this.cameraController = new CameraController({ sheet: size, stage: [1, 1], quarterTurns: 0 });
  }

  /** Returns a function that stops it. */
  start(): () => void {
    noteOpenDraft(this.draft);
    // Another tab's change becomes a step here too, which can be undone.
    const stopFollowing = effect(() => {
      const stored = storedDraft(this.draft.id);
      if (stored && this.history.push(stored.map)) this.stroke.value = undefined;
    });
    const stopFitting = this.map.subscribe(({ size }) => this.fitSheet(size));
    return () => {
      stopFollowing();
      stopFitting();
      this.cameraController.stop();
      this.note.clear();
    };
  }

  choose(settings: Partial<Toolbox>): void {
    batch(() => {
      this.stroke.value = undefined;
      this.note.clear();
      toolbox.value = { ...toolbox.value, ...settings };
    });
  }

  /** `reach` is how many squares the pointer may miss a piece by. */
  beginStroke(at: Point, reach: number): void {
    this.stroke.value = strokeAt(this.map.value, toolbox.value.tool, at, reach);
  }

  extendStroke(to: Point): void {
    const stroke = this.stroke.value;
    if (!stroke || distance(stroke.trail.at(-1) as Point, to) < TRAIL_STEP) return;
    const [first, ...rest] = stroke.trail;
    this.stroke.value = { ...stroke, trail: [first, ...rest.slice(0, LONGEST_TRAIL - 2), to] };
  }

  cancelStroke(): void {
    this.stroke.value = undefined;
  }

  finishStroke(): void {
    const stroke = this.stroke.value;
    if (stroke) this.apply(toolbox.value, stroke);
  }

  /** A tap with this tool, whichever is in hand. */
  tap(tool: Tool, at: Point, reach: number): void {
    this.apply({ ...toolbox.value, tool }, strokeAt(this.map.value, tool, at, reach));
  }

  mirrorFrom(side: Side): void {
    const changed = this.edit((map) => mirroredFrom(map, side));
    if (changed) announce(m.editor.did.mirrored());
    else if (!this.note.shown.value) this.notify(m.editor.note.symmetrical());
  }

  /**
   * Makes one step that can be undone, and returns whether the map changed. Edits that follow one
   * another with the same `run` all start from the same map, and make one step together.
   */
  edit(change: (map: MapFile) => MapFile, run?: string): boolean {
    const before = this.history.startOf(run);
    const changed = normalized(change(before));
    const [after, limit] = [withoutStalePar(before, changed), limitPassed(before, changed)];
    this.note.clear();
    if (limit) this.notify(limitWords(limit));
    else if (after.par !== changed.par) this.notify(m.editor.note.parDropped());
    return !limit && this.saveIf(() => this.history.push(after, run));
  }

  /** Undoes a step, or with 1 redoes one. */
  step(direction: -1 | 1): void {
    const words = m.editor.did;
    this.note.clear();
    if (!this.saveIf(() => this.history.step(direction))) announce(words.nothing());
    else announce(direction < 0 ? words.undone() : words.redone());
  }

  notify(text: string): void {
    this.note.show(text);
    announce(text);
  }

  private apply(tools: Toolbox, stroke: Stroke): void {
    const before = this.map.value;
    const changed = this.edit((map) => applyStroke(map, tools, stroke));
    this.cancelStroke();
    if (changed) announce(strokeWords(before, tools, stroke));
    else if (tools.tool === "rubber" && stroke.held?.list === "bases") {
      this.notify(m.editor.note.baseStays());
    } else if (!this.note.shown.value) announce(m.editor.did.nothing());
  }

  /** One batch, so that the stored draft is never seen to lag behind the map. */
  private saveIf(change: () => boolean): boolean {
    return batch(() => {
      this.cancelStroke();
      const changed = change();
      if (changed) saveDraft(this.draft.id, this.map.value);
      return changed;
    });
  }

  private fitSheet(sheet: Point): void {
    const { bounds } = this.cameraController;
    if (!distance(sheet, bounds.peek().sheet)) return;
    bounds.value = { ...bounds.peek(), sheet };
    this.cursor.value = scaled(sheet, 0.5);
    this.cameraController.showWhole();
  }
}
