/**
 * Shows turn notices, and opens the game when one is pressed. It handles no `fetch` and keeps no
 * cache, so pages load exactly as they would without it.
 */

import words from "../generated/messages/for-worker";
import type { Notice } from "../generated/wire";
import { bestLanguage } from "../lib/languages";
import { format } from "../messages/format";

declare const self: ServiceWorkerGlobalScope;

const ROOM_ID = /^[a-z0-9]{20}$/;

/** The page registers this worker with its own language as the query. */
const lang = bestLanguage([location.search.slice(1), ...navigator.languages], Object.keys(words));
const { body, yourTurn, yourTurnAgainst } = words[lang as keyof typeof words];

// No page depends on this worker's version, so a new one need not wait for tabs to close.
self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => event.waitUntil(show(read(event.data))));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

function read(data: PushMessageData | null): Partial<Notice> {
  try {
    const { room, opponent } = data?.json() ?? {};
    return ROOM_ID.test(room) ? { room, opponent } : {};
  } catch {
    return {};
  }
}

/** Even a message that could not be read is shown: browsers cancel a subscription that shows none. */
function show({ room, opponent }: Partial<Notice>): Promise<void> {
  const site = self.registration.scope;
  const options = {
    lang,
    body: format(body, {}, lang),
    icon: `${site}icon-180.png`,
    data: room ? `${site}r/${room}` : site,
    // A room's new notice takes the place of its last, and sounds again.
    tag: room ?? site,
    renotify: true,
  };
  const title = opponent
    ? format(yourTurnAgainst, { name: opponent }, lang)
    : format(yourTurn, {}, lang);
  return self.registration.showNotification(title, options);
}

async function open(url: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((each) => new URL(each.url).pathname === new URL(url).pathname);
  const focused = await tab?.focus().catch(() => undefined);
  if (!focused) await self.clients.openWindow(url);
}
