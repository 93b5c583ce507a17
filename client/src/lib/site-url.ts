/** An address on this site, wherever it is mounted. `path` has no leading slash. */
export function siteUrl(path: string): URL {
  return new URL(path, document.baseURI);
}
