/** Fetches a script or a stylesheet, from whichever node has it. */

import { MOST_TRIES, tryAnotherNode } from "../lib/other-nodes";

const fetched = new Map<string, Promise<void>>();

export function fetchOnce(name: string): Promise<void> {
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
