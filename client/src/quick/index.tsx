/** What the rest of the page knows of quick match. Only Home's row is in the first load. */

import { useRef } from "preact/hooks";
import { backUpInHistory } from "../storage/history-backup";
import { lazy } from "../ui";
import { currentSearch, searchRecords } from "./record";

export { QuickRow } from "./QuickRow";
export { useLive } from "./use-live";

const load = () => import("./screens");
const SearchSign = lazy(async () => (await load()).SearchSign);
export const QuickPage = lazy(async () => (await load()).QuickPage);
export const AfterMatch = lazy(async () => (await load()).AfterMatch);

export function isSearching(): boolean {
  return !!currentSearch();
}

/** Runs the browser's search on every page, from the first time that there is one. */
export function BackgroundSearch() {
  const needed = useRef(false);
  needed.current ||= !!currentSearch();
  return needed.current ? <SearchSign /> : null;
}

backUpInHistory("unsavedSearch", [searchRecords]);
