/** Which page is open, and what its entry in the tab's history holds. */

import { signal } from "@preact/signals";
import { randomId } from "../lib/ids";
import { siteUrl } from "../lib/site-url";

export interface Visit {
  /** Relative to the site's root, wherever that is mounted. */
  readonly path: string;
  /** New with each navigation, so that opening the same path again remounts its page. */
  readonly id: string;
  /** The names of the layers that are open over the page, the topmost last. */
  readonly layers: readonly string[];
}

/** Undefined for an address outside this site. */
export function pathOf(url: URL | Location): string | undefined {
  const root = siteUrl("./");
  const inside = url.origin === root.origin && `${url.pathname}/`.startsWith(root.pathname);
  return inside ? url.pathname.slice(root.pathname.length).replace(/\/$/, "") : undefined;
}

/** A value kept in this history entry. It outlives a reload, even where storage is blocked. */
export function readEntry<T>(name: string): T | undefined {
  return history.state?.[name];
}

/** Add values to this history entry, and change its address if `url` is given. */
export function writeEntry(values: Readonly<Record<string, unknown>>, url?: string | URL): void {
  history.replaceState({ ...history.state, ...values }, "", url ?? location.href);
}

/** The path of the page that led here: "" for home, and undefined for a link from outside. */
export function previousPath(): string | undefined {
  return readEntry("previous");
}

/** Whether the entry before this one is a page of this site. */
export function canGoBack(): boolean {
  return previousPath() !== undefined;
}

function readVisit(): Visit {
  const id = readEntry<string>("visit") ?? randomId(4);
  writeEntry({ visit: id });
  return { path: pathOf(location) ?? "", id, layers: readEntry("layers") ?? [] };
}

export const currentVisit = signal(readVisit());

export function syncFromLocation(): void {
  currentVisit.value = readVisit();
}
