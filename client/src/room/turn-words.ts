/** A game's own words for what was played, and the words for a timeout, which every game has. */

import type { State } from "../generated/wire";
import { timedOutSide } from "../match/clock";
import type { Game } from "../match/game-module";
import type { Step } from "../match/match";
import type { Turn } from "../match/turns";
import { m } from "../messages";

export function summarizeTurn(game: Game, { steps, last }: Turn<State>): string {
  return timedOutSide(last) === undefined ? game.summarize(steps) : m.room.timeout.turn();
}

export function describeStep(game: Game, step: Step<State>, names: readonly [string, string]) {
  const [side, played] = [timedOutSide(step), game.describe(step, names)];
  // The result says as much of a timeout that loses.
  if (side === undefined || step.after.result?.reason === "time") return played;
  return `${m.room.ending.time({ name: names[side] })} ${played}`.trim();
}
