import { BASE_HITS, type MapFile, type PunballState } from "../../../generated/wire";
import type { Challenge } from "../../../match/challenge";
import { m } from "../../../messages";
import { sheetName } from "../words";

export function challenge(state: PunballState, file: unknown): Challenge {
  const map = file as MapFile;
  const reds = map.units.filter(({ side, kind }) => side === 1 && kind !== "boat").length;
  return {
    name: sheetName(state, map),
    goal: m.soloShort.goal({ hits: map.base_hits ?? BASE_HITS, reds }),
    turns: state.turns ?? 0,
    limit: state.turn_limit,
    par: map.par,
  };
}
