/** Makes a `local` room into a game for one: the page spends each of red's turns without moving. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { type PunballState, SHORTEST_PULL } from "../../../generated/wire";
import type { Match, Step } from "../../../match/match";
import { stepsLeadingTo } from "../../../match/turns";

/** The match as blue alone plays it. Red's steps are not animated, so its turns take no time. */
export function solo(room: Match<PunballState>): Match<PunballState> {
  return {
    ...room,
    sides: signal([0]),
    steps: computed(() =>
      room.steps.value.map((step) => ({ ...step, fresh: step.fresh && step.by === 0 })),
    ),
    pending: computed(() => (room.state.value.turn === 0 ? room.pending.value : undefined)),
  };
}

/** Blue's steps, up to the state that is on the screen. */
export function ownSteps(match: Match<PunballState>, shown: PunballState): Step<PunballState>[] {
  return stepsLeadingTo(match.steps.value, shown).filter(({ by }) => by === 0);
}

/** Plays a move of no distance on each of red's turns, until the returned function is called. */
export function passForRed(room: Match<PunballState>): () => void {
  return effect(() => {
    const { turn, status, streak, units } = room.state.value;
    const [unit] = Object.entries(units).find(([, { side }]) => side === 1) ?? [];
    if (turn === 0 || status !== "playing" || !unit) return;
    untracked(() => {
      if (streak) return room.act({ do: "land", distance: 0 });
      room.press(unit, "move");
      return room.act({ do: "move", unit, pull: [2 * SHORTEST_PULL, 0], hold_ms: 0 });
    });
  });
}
