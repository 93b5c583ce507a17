/**
 * Shows turn notices, and opens the game when one is pressed. It handles no `fetch` and keeps no
 * cache, so pages load exactly as they would without it.
 */

import * as m from "../generated/messages/en";
import type { Notice } from "../generated/wire";

declare const self: ServiceWorkerGlobalScope;

const ROOM_ID = /^[a-z0-9]{20}$/;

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
  const [words, site] = [m.notification, self.registration.scope];
  const options = {
    body: words.body(),
    icon: `${site}icon-180.png`,
    data: room ? `${site}r/${room}` : site,
    // A room's new notice takes the place of its last, and sounds again.
    tag: room ?? site,
    renotify: true,
  };
  const title = opponent ? words.yourTurnAgainst({ name: opponent }) : words.yourTurn();
  return self.registration.showNotification(title, options);
}

async function open(url: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((each) => new URL(each.url).pathname === new URL(url).pathname);
  const focused = await tab?.focus().catch(() => undefined);
  if (!focused) await self.clients.openWindow(url);
}
