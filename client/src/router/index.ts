/** Which page is open. Paths are relative to the site's root, wherever that is mounted. */

import { signal } from "@preact/signals";
import { siteUrl } from "../lib/site-url";

export interface Visit {
  readonly path: string;
  /** Rises with each navigation, so that opening the same path again remounts its page. */
  readonly count: number;
}

function pathOf(url: URL | Location): string | undefined {
  const root = siteUrl("./");
  const inside = url.origin === root.origin && `${url.pathname}/`.startsWith(root.pathname);
  return inside ? url.pathname.slice(root.pathname.length).replace(/\/$/, "") : undefined;
}

export const currentVisit = signal<Visit>({ path: pathOf(location) ?? "", count: 0 });

function syncFromLocation(): void {
  currentVisit.value = { path: pathOf(location) ?? "", count: currentVisit.peek().count + 1 };
}

export function navigate(href: string): void {
  history.pushState(null, "", siteUrl(href));
  scrollTo(0, 0);
  syncFromLocation();
}

export function query(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/** Note a page's choices in its address, for a reload or a shared link. */
export function setQuery(values: Readonly<Record<string, string | undefined>>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(history.state, "", url);
}

/** Open this site's own links without loading the page again. */
export function interceptLinks(): void {
  addEventListener("popstate", syncFromLocation);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
    if (link.target || link.download || pathOf(new URL(link.href)) === undefined) return;
    event.preventDefault();
    navigate(link.href);
  });
}
