import type { MapFile, PunballState } from "../../../generated/wire";
import type { Challenge } from "../../../match/game-module";
import { m } from "../../../messages";
import { baseHits } from "../rules/limit";
import { sheetName } from "../words";

function goalOf(map: MapFile): string {
  const reds = map.units.filter(({ side, kind }) => side === 1 && kind !== "boat").length;
  return m.soloShort.goal({ hits: baseHits(map), reds });
}

export function challenge(state: PunballState, file: unknown): Challenge {
  const map = file as MapFile;
  const { turns = 0, turn_limit: limit } = state;
  return { name: sheetName(state, map), goal: goalOf(map), turns, limit, par: map.par };
}
