/** The rows of the table that shows how a side's score adds up at the end of a round. */

import {
  BASE_HIT_POINTS,
  KINDS,
  type PunballState,
  type Side,
  WIN_POINTS,
  WIN_POINTS_PER_ROUND,
} from "../../../generated/wire";
import type { Step } from "../../../match/match";
import { m } from "../../../messages";
import { strokeOf, victimOf } from "./steps";

export type SumRow = readonly [label: string, points: number];

export function sums(
  steps: readonly Step<PunballState>[],
  state: PunballState,
  side: Side,
): SumRow[] {
  const counts = new Map<keyof typeof KINDS | "base", number>();
  for (const step of steps) {
    const { before } = step;
    const hit = before.turn === side ? strokeOf(step)?.hit : undefined;
    const victim = hit && victimOf(step);
    const enemyBase = hit?.what === "base" && hit.id !== side;
    const kind = enemyBase ? "base" : victim?.side !== side && victim?.kind;
    if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const rows = [...counts].map(([kind, count]): SumRow => {
    const each = kind === "base" ? BASE_HIT_POINTS : KINDS[kind].points;
    return [m.run.sums.hits({ kind, count, each }), count * each];
  });
  // Resigning between rounds names a winner too, but earns it nothing.
  const won = steps.some(
    ({ before, after }) => before.status === "playing" && after.result?.winner === side,
  );
  const prize = WIN_POINTS_PER_ROUND * state.round;
  if (won) rows.push([m.run.sums.winning({ base: WIN_POINTS, prize }), WIN_POINTS + prize]);
  const earlier = steps[0]?.before.scores[side];
  return earlier ? [[m.run.sums.earlier(), earlier], ...rows] : rows;
}
