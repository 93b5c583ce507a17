/**
 * A solo match that can be started again at any moment, with no wait.
 *
 * The server needs two actions for that, a resignation and a rematch. While they travel, `match`
 * already shows the opening position and takes input. An action taken meanwhile is sent after them.
 */

import { batch, computed, signal } from "@preact/signals";
import type { Action, State } from "../generated/wire";
import type { Match } from "./match";

export class Restartable<S extends State> {
  /** The match to give to the view. */
  readonly match: Match<S>;

  /** The position that is shown while a restart is under way. */
  private readonly opening = signal<S | undefined>(undefined);
  private readonly held = signal<Action | undefined>(undefined);
  private restarted: Promise<unknown> = Promise.resolve();

  /** `live` is the match as the server has it. */
  constructor(readonly live: Match<S>) {
    const { opening, held } = this;
    const waiting = computed(() => {
      if (held.value) return [held.value];
      return opening.value ? [] : live.waiting.value;
    });
    this.match = {
      ...live,
      state: computed(() => opening.value ?? live.state.value),
      steps: computed(() => (opening.value ? [] : live.steps.value)),
      waiting,
      pending: computed(() => waiting.value[0]),
      act: (action) => (opening.peek() ? this.actAfterRestart(action) : live.act(action)),
    };
  }

  /** Does nothing while a restart is under way, or if nothing has been played. */
  readonly restart = (): void => {
    const { state, steps, hasHistory, waiting, act } = this.live;
    const [first, complete] = [steps.peek()[0], hasHistory.peek()];
    const playing = state.peek().status === "playing";
    const untouched = playing && complete && !first && !waiting.peek().length;
    if (untouched || this.opening.peek()) return;
    // Just after a reload the opening is not known yet, and the present position stays a moment.
    this.opening.value = (complete && first?.before) || state.peek();
    // This is refused if a stroke ahead of it ends the round, and the rematch follows all the same.
    if (playing) act({ do: "resign" });
    this.restarted = act({ do: "rematch" }).then(() => {
      this.opening.value = undefined;
    });
  };

  private async actAfterRestart(action: Action) {
    this.held.value = action;
    await this.restarted;
    return batch(() => {
      this.held.value = undefined;
      return this.live.act(action);
    });
  }
}
