/** During an upgrade, a balancer may give a request to a node of another build, which lacks it. */

import { sleep } from "./delays";
import { siteUrl } from "./site-url";

/** How often a request is tried, in the hope of another node. */
export const MOST_TRIES = 40;
const TRIES_WITHOUT_PAUSE = 12;
const PAUSE_MS = 100;

/** The build that this tab runs. The node that served the HTML wrote it in. */
export function ownBuild(): string | undefined {
  return document.documentElement.dataset.build;
}

/** The build of the node that answered. Release 0.1.0 names none, and nor does a proxy. */
export function buildOf(response: Response | undefined): string | undefined {
  return response?.headers.get("Punball-Build") ?? undefined;
}

/** A request that every node answers, and no cache does. Undefined if the network fails. */
export function askAnyNode(): Promise<Response | undefined> {
  return fetch(siteUrl("icon.svg"), { method: "HEAD", cache: "no-store" }).catch(() => undefined);
}

/**
 * Prepare for a request's next try. `lastAnswer` is the failure, if the caller can read it.
 *
 * A balancer may choose a node once for each connection, and the browser would use the same
 * connection again. Later nodes close it when they lack something, but 0.1.0 closes one only after a
 * method that it does not know. That is sent only half the time: a fixed number of requests between
 * tries could keep in step with a round robin, and reach the same node for ever.
 */
export async function tryAnotherNode(tries: number, lastAnswer?: Response): Promise<void> {
  if (tries > TRIES_WITHOUT_PAUSE) await sleep(PAUSE_MS);
  if (Math.random() < 0.5) return;
  const answer = lastAnswer ?? (await askAnyNode());
  if (!answer || buildOf(answer)) return;
  await fetch(siteUrl("./"), { method: "HANGUP" })
    .then((refusal) => refusal.text())
    .catch(() => undefined);
}
