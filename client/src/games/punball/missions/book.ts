/** The server's list of missions, with the catalogue's words for each. */

import type { MapSummary } from "../../../generated/wire";
import { MOST_STARS } from "../../../match/challenge";
import { entryIn, m } from "../../../messages";
import { missionName } from "../map-names";
import { getMapList } from "../routes";

export interface Mission {
  readonly id: string;
  /** Its place in the whole book, from 1. */
  readonly number: number;
  readonly name: string;
  /** There is none for a mission that is newer than this page. */
  readonly brief?: string;
  readonly chapter: string;
  readonly par: number;
}

export interface Chapter {
  readonly title: string;
  readonly about?: string;
  readonly missions: readonly Mission[];
}

function missionOf({ id, name, chapter = "", par = 0 }: MapSummary, index: number): Mission {
  return {
    id,
    number: index + 1,
    get name() {
      return missionName(id) ?? name;
    },
    get brief() {
      return entryIn(m.missionBook.briefs, id)?.();
    },
    chapter,
    par,
  };
}

export async function fetchMissions(): Promise<Mission[]> {
  return (await getMapList("mission")).maps.map(missionOf);
}

export function chaptersOf(missions: readonly Mission[]): Chapter[] {
  return [...new Set(missions.map(({ chapter }) => chapter))].map((id) => {
    const words = entryIn(m.missionBook.chapters, id);
    const own = missions.filter(({ chapter }) => chapter === id);
    return { title: words?.title() ?? id, about: words?.about(), missions: own };
  });
}

/**
 * The mission to suggest: the first unsolved one after the last that was solved, else any unsolved
 * one, else one that still has a star to win. One that was skipped does not hold the player back.
 */
export function nextToPlay<T extends { readonly id: string }>(
  missions: readonly T[],
  starsOf: (id: string) => number,
): T | undefined {
  return (
    missions[missions.findLastIndex(({ id }) => starsOf(id)) + 1] ??
    missions.find(({ id }) => !starsOf(id)) ??
    missions.find(({ id }) => starsOf(id) < MOST_STARS)
  );
}
