/**
 * The stages of a player's turn, for pointer and keyboard alike: select a unit, choose a verb,
 * pull, release, and land after a move.
 */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import {
  type Action,
  type Grade,
  KINDS,
  type MapFile,
  type PunballState,
  type Verb,
} from "../../../generated/wire";
import { ORIGIN, type Point, quarterTurned } from "../../../geometry/points";
import { ExpiringValue } from "../../../lib/expiring-value";
import type { Match } from "../../../match/match";
import type { Playback } from "../../../match/playback";
import { isTurnOf } from "../../../match/state";
import { vibrate } from "../../../sound/audio";
import { play } from "../../../sound/sounds";
import { announce } from "../../../ui";
import type { CameraController } from "../camera/camera-controller";
import { boatFor } from "../rules/boarding";
import { grade, tooShort } from "../rules/gesture";
import { farthestGreen } from "../rules/landing";
import { canDo, range } from "../rules/units";

const NOTE_MS = 3500;
const GRADE_MS = 1100;

export interface Pull {
  /** When it was pressed, as an event's `timeStamp`. */
  readonly since: number;
  /** Where on the stage it was pressed. Undefined for the keyboard. */
  readonly origin?: Point;
  /** The pull so far, in pixels and in the screen's axes. */
  readonly by: Point;
}

export class TurnController {
  readonly selected = signal<string | undefined>(undefined);
  readonly verb = signal<Verb | undefined>(undefined);
  readonly pull = signal<Pull | undefined>(undefined);
  /** How far along the streak the unit would land. A ghost of the unit is drawn there. */
  readonly landing = signal(0);
  /** A refusal or a hint, shown for a few seconds. */
  readonly note = new ExpiringValue<string>(NOTE_MS);
  readonly lastGrade = new ExpiringValue<{ readonly grade: Grade; readonly at: Point }>(GRADE_MS);

  readonly unit = computed(() => this.state.value.units[this.selected.value ?? ""]);
  /** This page plays the side to move, in the state that is on the screen. */
  readonly hasTurn = computed(() => isTurnOf(this.match.sides.value, this.state.value));
  /** It has the turn, is up to date, and is waiting for no answer and no animation. */
  readonly canAct = computed(() => {
    const { ready, pending } = this.match;
    return this.hasTurn.value && ready.value && !pending.value && !this.playback.playing.value;
  });
  readonly streak = computed(() => (this.hasTurn.value ? this.state.value.streak : undefined));
  readonly boat = computed(() => {
    const unit = this.unit.value;
    return unit && boatFor(unit, this.state.value, this.map);
  });

  constructor(
    private readonly match: Match<PunballState>,
    private readonly map: MapFile,
    private readonly playback: Playback<PunballState>,
    private readonly cameraController: CameraController,
  ) {}

  get state() {
    return this.playback.state;
  }

  /** Clears the selection whenever the game moves on, until the returned function is called. */
  start(): () => void {
    const stateKey = computed(() => {
      const { turn, status, units, streak, round } = this.state.value;
      return JSON.stringify([turn, status, round, streak, units]);
    });
    const stop = effect(() => {
      stateKey.value;
      untracked(() => this.reset());
    });
    return () => {
      stop();
      this.cancel();
    };
  }

  select(id: string | undefined): void {
    if (!this.canAct.value || this.streak.value) return;
    this.cancel();
    batch(() => {
      this.selected.value = id;
      this.verb.value = undefined;
      this.note.clear();
    });
    if (id) play("tap");
    this.frameSelection();
  }

  can(verb: Verb): boolean {
    const unit = this.unit.value;
    return !!unit && canDo(unit, verb);
  }

  choose(verb: Verb | undefined): void {
    if (!this.canAct.value || (verb && !this.can(verb))) return;
    this.cancel();
    this.verb.value = verb;
    play("tap");
    this.frameSelection();
  }

  /** Undo the last choice: the pull, else the verb, else the unit. */
  back(): void {
    if (this.pull.value) this.cancel();
    else if (this.verb.value) this.choose(undefined);
    else this.select(undefined);
  }

  press(since: number, by: Point, origin?: Point): void {
    const [id, verb] = [this.selected.value, this.verb.value];
    if (!id || !verb || !this.canAct.value || this.pull.value) return;
    this.cameraController.freeze(true);
    this.note.clear();
    this.pull.value = { since, origin, by: ORIGIN };
    this.match.press(id, verb);
    if (!tooShort(by)) this.aim(by);
  }

  aim(by: Point): void {
    if (!this.pull.value) return;
    this.pull.value = { ...this.pull.value, by };
    this.match.aim(this.inSheetAxes(by));
  }

  release(by: Point, time: number): void {
    const [pull, unit, id, verb] = [this.pull, this.unit, this.selected, this.verb];
    if (!pull.value || !unit.value) return;
    if (tooShort(by) || !this.match.ready.value) {
      this.cancel();
      this.notify("No turn spent. Hold, pull away from your target, then let go.");
      return;
    }
    const hold_ms = Math.max(Math.round(time - pull.value.since), 0);
    const graded = grade(hold_ms, this.state.value.options.timing);
    this.lastGrade.show({ grade: graded, at: unit.value.at });
    vibrate(graded === "perfect" ? 18 : 8);
    this.endPull();
    this.send({ do: `${verb.value}`, unit: id.value, pull: this.inSheetAxes(by), hold_ms });
  }

  /** Cancel the pull, and keep the unit and the verb. */
  cancel(): void {
    if (!this.pull.peek()) return;
    this.endPull();
    this.match.cancel();
  }

  board(): void {
    const [unit, boat] = [this.selected.value, this.boat.value];
    if (boat && this.canAct.value) this.send({ do: "board", unit, boat });
  }

  land(): void {
    if (this.streak.value && this.canAct.value) {
      this.send({ do: "land", distance: this.landing.value });
    }
  }

  notify(text: string): void {
    this.note.show(text);
    announce(text);
  }

  private async send<A extends Action>(action: A): Promise<void> {
    const answer = await this.match.act(action);
    if (answer.ok) return;
    play("refused");
    const moved = answer.code === "stale" || answer.code === "not_your_turn";
    this.notify(moved ? "The game had moved on, so that did not count." : answer.message);
  }

  private endPull(): void {
    this.pull.value = undefined;
    this.cameraController.freeze(false);
  }

  private inSheetAxes(by: Point): Point {
    return quarterTurned(by, -this.cameraController.quarterTurns.value);
  }

  private reset(): void {
    const streak = this.streak.value;
    this.cancel();
    batch(() => {
      this.selected.value = this.verb.value = undefined;
      this.landing.value = streak ? farthestGreen(streak) : 0;
    });
  }

  /** Zoom to the unit, with the whole of its range in view. */
  private frameSelection(): void {
    const [unit, verb] = [this.unit.value, this.verb.value];
    if (!unit) {
      this.cameraController.look();
      return;
    }
    const { moves, fires } = KINDS[unit.kind];
    const reach = verb ? range(unit.kind, verb) : Math.max(moves, unit.aboard ? 0 : fires);
    this.cameraController.look({ centre: unit.at, radius: reach + 0.6 });
  }
}
