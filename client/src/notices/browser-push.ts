/** The browser's side of Web Push: the permission, the service worker and the subscription. */

import { sleep } from "../lib/delays";
import { MOST_TRIES, tryAnotherNode } from "../lib/other-nodes";
import { language, m } from "../messages";
import workerUrl from "./service-worker?worker&url";

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_TIMEOUT_MS = 20_000;

/** False over plain HTTP, and in an iPhone's browser tab. */
export function canPush(): boolean {
  return (
    isSecureContext && !!(navigator.serviceWorker && window.PushManager && window.Notification)
  );
}

export function isPermitted(): boolean {
  return canPush() && Notification.permission === "granted";
}

/** Call it straight from a tap, or browsers will not ask. Rejects with words for the player. */
export async function askPermission(): Promise<void> {
  const [answer, words] = [await Notification.requestPermission(), m.notices.trouble];
  if (answer !== "granted")
    throw new Error(answer === "denied" ? words.denied() : words.unanswered());
}

/** The browser's one subscription for this site, new if need be. Rejects with words for the player. */
export async function subscribe(siteKey: string): Promise<PushSubscriptionJSON> {
  const subscription = await Promise.race([
    subscribeWorker(siteKey).catch(() => undefined),
    sleep(SUBSCRIBE_TIMEOUT_MS),
  ]);
  if (!subscription) throw new Error(m.notices.trouble.noService());
  return subscription.toJSON();
}

/** A node of release 0.1.0 has no such file. */
async function registerWorker(): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    try {
      return await navigator.serviceWorker.register(`${workerUrl}?${language.peek()}`);
    } catch (error) {
      if (tries === MOST_TRIES) throw error;
      await tryAnotherNode(tries);
    }
  }
}

/** Have notices written in the page's present language, if this browser gets any. */
export async function updateWorker(): Promise<void> {
  if (await navigator.serviceWorker.getRegistration()) await registerWorker();
}

async function subscribeWorker(siteKey: string): Promise<PushSubscription> {
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: fromBase64Url(siteKey) };
  try {
    return await pushManager.subscribe(options);
  } catch (error) {
    // The site's key has changed, and the subscription that was made with the old one is in the way.
    const old =
      (error as Error).name === "InvalidStateError" && (await pushManager.getSubscription());
    if (!old) throw error;
    await old.unsubscribe();
    return pushManager.subscribe(options);
  }
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}

/** Take a room's notice off the device's screen. */
export async function closeNotice(room: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notice of (await registration?.getNotifications({ tag: room })) ?? []) notice.close();
}
