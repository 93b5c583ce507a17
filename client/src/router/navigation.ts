/** Moving between this site's pages without loading the document again. */

import { siteUrl } from "../lib/site-url";
import { canGoBack, pathOf, previousPath, syncFromLocation } from "./visit";

interface Options {
  /** Take the current page's place in the history, so that Back skips it. */
  readonly replace?: boolean;
  /** Values for the new history entry, which `readEntry` returns. */
  readonly entry?: Readonly<Record<string, unknown>>;
}

export function navigate(href: string, { replace, entry }: Options = {}): void {
  if (replace) history.replaceState({ ...entry, previous: previousPath() }, "", siteUrl(href));
  else history.pushState({ ...entry, previous: pathOf(location) }, "", siteUrl(href));
  scrollTo(0, 0);
  syncFromLocation();
}

/** Go to where the player came from, or home if they came from outside the site. */
export function goBack(): void {
  if (canGoBack()) history.back();
  else navigate("./");
}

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
