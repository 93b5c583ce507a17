import type { Party } from "../generated/wire";
import { translateMadeUp } from "../match/made-up-names";
import { m } from "../messages";
import type { Standing } from "./standings";

/** "3rd of 12, with 4 points". */
export function placeWords({ place, points }: Standing, party: Party): string {
  return m.party.standings.place({ place, points, count: party.entrants.length });
}

/** "4:05". */
export function clockWords(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A made-up name stays in English if another entrant has typed its translation. */
export function withTranslatedNames(party: Party): Party {
  const taken = new Set(party.entrants.map(({ name }) => name.toLowerCase()));
  const entrants = party.entrants.map((entrant) => {
    const name = translateMadeUp(entrant.name);
    return taken.has(name.toLowerCase()) ? entrant : { ...entrant, name };
  });
  return { ...party, entrants };
}
