import { CUSTOM_MAP, DAILY_PREFIX, SHARED_PREFIX } from "../../generated/wire";
import { entryIn, m } from "../../messages";

/** The map that a room gets unless another is chosen. */
export const USUAL_MAP = "two-bridges";

/** The name in the file of a lesson's map. */
export const PRACTICE_SHEET = "practice-sheet";

/** In the server's order. Home names the next one without asking the server. */
export const SKIRMISHES = [
  "mill-race",
  "apple-orchard",
  "oxbow-bend",
  "abbey-ruins",
  "herring-harbour",
  "broken-wall",
  "coral-lagoon",
  "crater-lake",
] as const;

/** A map's entry in a group of messages whose keys are ids without their hyphens. */
export function wordsFor(id: string, group: Record<string, () => string>): string | undefined {
  return entryIn(group, id.replaceAll("-", ""))?.();
}

export function isBattlefield(id: string): boolean {
  return wordsFor(id, m.punball.battlefields) !== undefined;
}

export function isSkirmishSheet(id: string): boolean {
  return SKIRMISHES.some((known) => known === id);
}

/** The name of a battlefield or of a skirmish sheet, in the player's language. */
export function builtInName(id: string): string | undefined {
  return wordsFor(id, m.punball.battlefields) ?? wordsFor(id, m.skirmishes.names);
}

export function missionName(id: string): string | undefined {
  return entryIn(m.missionNames, id)?.();
}

/** What to call a map whose file is not at hand. One that this page knows nothing of is `unknown`. */
export function mapName(id: string, unknown = id): string {
  const words = m.punball.mapKind;
  if (id === CUSTOM_MAP) return words.own();
  if (id.startsWith(SHARED_PREFIX)) return words.shared();
  if (id.startsWith(DAILY_PREFIX)) return words.daily();
  return builtInName(id) ?? unknown;
}
