import { BASE_HITS, type MapFile, type PunballState } from "../../../generated/wire";
import type { Challenge } from "../../../match/challenge";
import { m } from "../../../messages";
import { sheetName } from "../words";

function goalOf({ units, base_hits: hits = BASE_HITS }: MapFile): string {
  const reds = units.filter(({ side, kind }) => side === 1 && kind !== "boat").length;
  return m.soloShort.goal({ hits, reds });
}

export function challenge(state: PunballState, file: unknown): Challenge {
  const map = file as MapFile;
  const { turns = 0, turn_limit: limit } = state;
  return { name: sheetName(state, map), goal: goalOf(map), turns, limit, par: map.par };
}
