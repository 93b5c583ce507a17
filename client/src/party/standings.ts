/** Questions about a party. */

import type { Entrant, Party, PartyMatch } from "../generated/wire";

export interface Standing extends Entrant {
  /** From 1. */
  readonly place: number;
}

export function finalOf(party: Party): PartyMatch | undefined {
  return party.matches.find((match) => match.final);
}

/** Best first. Once the final is played, its winner leads and its loser is second. */
export function standings(party: Party): Standing[] {
  const finalists = party.winner === undefined ? [] : (finalOf(party)?.entrants ?? []);
  const rank = ({ id }: Entrant) =>
    id === party.winner ? 2 : Number(finalists.some((each) => each === id));
  return party.entrants
    .toSorted((a, b) => rank(b) - rank(a))
    .map((entrant, index) => ({ ...entrant, place: index + 1 }));
}

export function standingOf(party: Party, entrant: string | undefined): Standing | undefined {
  return standings(party).find(({ id }) => id === entrant);
}

/** Undefined for someone who has been removed. */
export function nameOf(party: Party, entrant: string | undefined): string | undefined {
  return party.entrants.find(({ id }) => id === entrant)?.name;
}

export function matchesUnderWay(party: Party): PartyMatch[] {
  return party.matches.filter((match) => !match.result);
}

export function playsIn(match: PartyMatch, entrant: string | undefined): boolean {
  return match.entrants.some((id) => id === entrant);
}

/** The top three, between them the entrant's neighbours, or everyone if that is hardly more. */
export function rowsAround(all: readonly Standing[], entrant: string | undefined): Standing[] {
  const own = all.findIndex(({ id }) => id === entrant);
  if (all.length <= 8) return [...all];
  if (own < 5) return all.slice(0, 6);
  const from = Math.min(own - 1, all.length - 3);
  return [...all.slice(0, 3), ...all.slice(from, from + 3)];
}

/** The matches under way, those of the best placed first. */
export function topMatches(party: Party): PartyMatch[] {
  const placeOf = (id: string) =>
    party.entrants.findIndex((each) => each.id === id) + 1 || Infinity;
  const best = (match: PartyMatch) => Math.min(...match.entrants.map(placeOf));
  return matchesUnderWay(party).toSorted((a, b) => best(a) - best(b));
}

/**
 * The playing time that is left, `sinceMs` after the server gave this view of the party. It needs no
 * clock of the device's.
 */
export function msLeft(party: Party, sinceMs: number): number {
  if (party.status === "waiting") return party.minutes * 60_000;
  if (party.status === "paused") return party.left_ms ?? 0;
  if (party.status !== "playing") return 0;
  return Math.max(0, (party.ends_at ?? 0) - party.now - sinceMs);
}

/** A party's status, with the wait between the end of its time and its final told apart. */
export type Phase = Party["status"] | "closing";

/** Whether the party's time has yet to run out. */
export function isOpen(phase: Phase): boolean {
  return phase === "waiting" || phase === "playing" || phase === "paused";
}

export function phaseOf(party: Party, sinceMs: number): Phase {
  const timeIsUp = party.status === "playing" && msLeft(party, sinceMs) === 0;
  return timeIsUp || (party.status === "final" && !finalOf(party)) ? "closing" : party.status;
}
