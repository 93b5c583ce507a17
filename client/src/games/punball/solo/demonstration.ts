/** A solution, played in a room of its own and shown a turn at a time, each after its pull. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Aiming, PunballAction, PunballState } from "../../../generated/wire";
import { scaled } from "../../../geometry/points";
import type { Match } from "../../../match/match";
import { Replay } from "../../../match/replay";
import { prefersReducedMotion } from "../../../ui";
import { AIM_REPEAT_MS } from "../input/remote-pull";

/** How long each pull is shown before it is let go, and how much of that it takes to draw back. */
const PULL_MS = 1400;
const DRAW_BACK_MS = 450;
const FRAME_MS = 30;

export class Demonstration {
  readonly replay: Replay<PunballState>;
  /** The match to give to the view. */
  readonly match: Match<PunballState>;
  /** The room has played the whole solution. */
  readonly complete = computed(() => this.live.state.value.status === "over");
  /** The server has refused one of the actions. */
  readonly broken = signal(false);
  /** The first action of the turn that follows the position on the screen. */
  readonly next = computed(() => this.actions[this.replay.turn.value?.last.seq ?? 0]);

  private readonly aiming = signal<Aiming | undefined>(undefined);
  private sent?: PunballAction;

  /** `live` is a room with timing `off` that nobody else acts in, so a `seq` counts the actions. */
  constructor(
    private readonly live: Match<PunballState>,
    private readonly actions: readonly PunballAction[],
  ) {
    const hasHistory = computed(() => live.hasHistory.value && this.complete.value);
    this.replay = new Replay({ ...live, hasHistory }, PULL_MS);
    this.match = { ...this.replay.match, aiming: this.aiming, pending: signal(undefined) };
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    const stops = [effect(() => this.playOn()), effect(() => this.showPull()), this.replay.start()];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Sends the action that the room has got to. After a reload it may have played some already. */
  private playOn(): void {
    const { steps, hasHistory, pending, act } = this.live;
    const action = this.actions[steps.value.length];
    if (!action || action === this.sent || !hasHistory.value || pending.value) return;
    this.sent = action;
    untracked(() => act(action)).then(({ ok }) => {
      this.broken.value = !ok;
    });
  }

  /** Draws the next pull back, and holds it for as long as the view shows the position before it. */
  private showPull(): (() => void) | undefined {
    const action = this.next.value;
    const settled = this.replay.shown.value === this.match.state.value;
    if (!settled || !action || !("pull" in action)) return undefined;
    const began = performance.now() - (prefersReducedMotion() ? DRAW_BACK_MS : 0);
    let timeout: ReturnType<typeof setTimeout>;
    const draw = () => {
      const share = Math.min((performance.now() - began) / DRAW_BACK_MS, 1);
      const pull = scaled(action.pull, share);
      this.aiming.value = { t: "aiming", side: 0, unit: action.unit, do: action.do, pull };
      timeout = setTimeout(draw, share < 1 ? FRAME_MS : AIM_REPEAT_MS);
    };
    draw();
    return () => {
      clearTimeout(timeout);
      this.aiming.value = undefined;
    };
  }
}
