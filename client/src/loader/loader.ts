/**
 * Fetches and runs the page's code. It stands in the HTML itself, since a request for it could reach
 * a node of another build. So can one for any other file, and then it asks again.
 *
 * That is why the chunks are plain scripts: a browser remembers that an ES module failed, and does
 * not fetch it twice. scripts/loader-plugin.js wraps each in a call of `defineChunk`.
 */

import { askAnyNode, buildOf, ownBuild } from "../lib/other-nodes";
import { defineWords, fetchInLanguage, languages, sayNotLoaded } from "./languages";

type Chunk = (exports: object, require: (path: string) => object, load: typeof loadChunk) => void;

/** Each chunk's name, with the chunks that it imports, its styles and its words. The entry is first. */
declare const NEEDS: Readonly<Record<string, readonly string[]>>;

const defined = new Map<string | undefined, Chunk>();
const exported = new Map<string, object>();

const nameOf = (path: string) => path.replace("./", "");

/** What `import()` does. */
async function loadChunk(path: string): Promise<object> {
  await fetchInLanguage(filesFor(nameOf(path), new Set()));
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

async function start(entry: string): Promise<void> {
  document.documentElement.lang = languages.current;
  try {
    await fetchInLanguage(filesFor(entry, new Set()));
  } catch {
    // The node that sent this HTML may have been the last of its build.
    const build = buildOf(await askAnyNode());
    if (build && build !== ownBuild()) location.reload();
    else sayNotLoaded();
    return;
  }
  runOnce(entry);
}

Object.assign(window, {
  languages,
  defineWords,
  defineChunk: (chunk: Chunk) => defined.set(document.currentScript?.dataset.file, chunk),
});
// check-browser.js has run by now.
if (document.getElementById("too-old")?.hidden) start(Object.keys(NEEDS)[0] ?? "");
