/** What runs on every page, for the seats, invites and waiting actions that the browser holds. */

import { effect, untracked } from "@preact/signals";
import { startCourier } from "../connection/courier";
import { siteUrl } from "../lib/site-url";
import { settleJoins } from "../room/join";
import { mendAddress } from "../room/links";
import { currentVisit, navigate, readEntry, writeEntry } from "../router";
import { actionRecords } from "../storage/actions";
import { inviteRecords } from "../storage/invites";
import { requestPersistence } from "../storage/safe-storage";
import { seatRecords, seats } from "../storage/seats";

/** What cannot be fetched again. */
const PRECIOUS = [seatRecords, inviteRecords, actionRecords];

/** Call once, before the first render. */
export function startHolding(): void {
  backUpInHistory();
  mendLocation();
  startCourier();
  effect(() => {
    if (currentVisit.value) untracked(settleJoins);
  });
  let asked = false;
  effect(() => {
    if (asked || !seats().length) return;
    asked = true;
    requestPersistence();
  });
}

/** Undo what a chat app has done to a room's link. */
function mendLocation(): void {
  const address = location.href.slice(siteUrl("./").href.length);
  const mended = mendAddress(address);
  if (mended !== address) navigate(mended, { replace: true });
}

/**
 * Copy the records that the browser will not store into the tab's current history entry, where they
 * outlive a reload, and take back those that are there.
 */
function backUpInHistory(): void {
  const backup = readEntry<Record<string, Record<string, unknown>>>("unsaved");
  for (const records of PRECIOUS) records.restore(backup?.[records.folder] ?? {});
  effect(() => {
    const unsaved = PRECIOUS.map((records) => [records.folder, records.unsaved()] as const).filter(
      ([, records]) => Object.keys(records).length,
    );
    // Reading the visit makes this run again for each new entry.
    if (currentVisit.value && (unsaved.length || readEntry("unsaved"))) {
      writeEntry({ unsaved: Object.fromEntries(unsaved) });
    }
  });
}
