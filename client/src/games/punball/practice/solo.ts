/** A room on one screen, made into a sheet for one: the page passes every one of red's turns. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { type PunballState, SHORTEST_PULL } from "../../../generated/wire";
import type { Match } from "../../../match/match";

/** Red's steps are not acted out, so its turns take no time on the page. */
export function solo(room: Match<PunballState>): Match<PunballState> {
  return {
    ...room,
    sides: signal([0]),
    steps: computed(() => room.steps.value.map((step) => ({ ...step, fresh: step.by === 0 }))),
  };
}

/** Runs until the returned function is called. */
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
