/** An address on this site, wherever it is mounted. `path` has no leading slash. */
export function siteUrl(path: string): URL {
  return new URL(path, document.baseURI);
}

/** The same address as other devices should be given it: under the site's public URL, if it has one. */
export function publicUrl(site: { readonly public_url?: string } | undefined, path: string): URL {
  return site?.public_url ? new URL(`${site.public_url}/${path}`) : siteUrl(path);
}

/** Whether the address works only on this computer. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
