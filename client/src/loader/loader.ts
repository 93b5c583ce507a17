/**
 * Fetches and runs the page's code. It stands in the HTML itself, since a request for it could reach
 * a node of another build. So can one for any other file, and then it asks again.
 *
 * That is why the chunks are plain scripts: a browser remembers that an ES module failed, and does
 * not fetch it twice. scripts/loader-plugin.js wraps each in a call of `defineChunk`.
 */

import { askAnyNode, buildOf, MOST_TRIES, ownBuild, tryAnotherNode } from "../lib/other-nodes";

type Chunk = (exports: object, require: (path: string) => object, load: typeof loadChunk) => void;

/** Each chunk's name, with the chunks that it imports and then its styles. The entry comes first. */
declare const NEEDS: Readonly<Record<string, readonly string[]>>;

const fetched = new Map<string, Promise<void>>();
const defined = new Map<string | undefined, Chunk>();
const exported = new Map<string, object>();

const nameOf = (path: string) => path.replace("./", "");

/** What `import()` does. */
async function loadChunk(path: string): Promise<object> {
  await Promise.all(filesFor(nameOf(path), new Set()).map(fetchOnce));
  return runOnce(path);
}

/** In the order in which their styles apply. */
function filesFor(name: string, listed: Set<string>): string[] {
  if (listed.has(name)) return [];
  listed.add(name);
  return [...(NEEDS[name] ?? []).flatMap((each) => filesFor(each, listed)), name];
}

function runOnce(path: string): object {
  const name = nameOf(path);
  const exports = exported.get(name) ?? {};
  if (!exported.has(name)) {
    const chunk = defined.get(name);
    if (!chunk) throw new Error(`${name} is not a chunk`);
    exported.set(name, exports);
    chunk(exports, runOnce, loadChunk);
  }
  return exports;
}

function fetchOnce(name: string): Promise<void> {
  const fetching = fetched.get(name) ?? fetchFromAnyNode(name);
  fetched.set(name, fetching);
  fetching.catch(() => fetched.delete(name));
  return fetching;
}

async function fetchFromAnyNode(name: string): Promise<void> {
  // A try takes the place of the one before it, which keeps the stylesheets in order.
  let last: ChildNode = document.head.appendChild(new Text());
  for (let tries = 1; ; tries++) {
    // A new address each time, in case a cache has kept the failure.
    const element = elementFor(name, `assets/${name}${tries > 1 ? `?try=${tries}` : ""}`);
    last.replaceWith(element);
    last = element;
    const isLoaded = await new Promise((resolve) => {
      element.onload = () => resolve(true);
      element.onerror = () => resolve(false);
    });
    if (isLoaded) return;
    if (tries === MOST_TRIES || !navigator.onLine) throw new Error(`${name} failed`);
    await tryAnotherNode(tries);
  }
}

function elementFor(name: string, url: string): HTMLElement {
  const element = name.endsWith(".css")
    ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: url })
    : Object.assign(document.createElement("script"), { src: url, fetchPriority: "high" });
  element.dataset.file = name;
  return element;
}

async function start(entry: string): Promise<void> {
  try {
    await Promise.all(filesFor(entry, new Set()).map(fetchOnce));
  } catch {
    // The node that sent this HTML may have been the last of its build.
    const build = buildOf(await askAnyNode());
    if (build && build !== ownBuild()) location.reload();
    else document.getElementById("not-loaded")?.removeAttribute("hidden");
    return;
  }
  runOnce(entry);
}

Object.assign(window, {
  defineChunk: (chunk: Chunk) => defined.set(document.currentScript?.dataset.file, chunk),
});
// check-browser.js has run by now.
if (document.getElementById("too-old")?.hidden) start(Object.keys(NEEDS)[0] ?? "");
