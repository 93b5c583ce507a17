/** What runs on every page, for the seats, invites and waiting actions that the browser holds. */

import { effect, untracked } from "@preact/signals";
import { startCourier } from "../connection/courier";
import { siteUrl } from "../lib/site-url";
import { settleJoins } from "../room/join";
import { mendAddress } from "../room/links";
import { currentVisit, navigate } from "../router";
import { actionRecords } from "../storage/actions";
import { backUpInHistory } from "../storage/history-backup";
import { inviteRecords } from "../storage/invites";
import { requestPersistence } from "../storage/safe-storage";
import { seatRecords, seats } from "../storage/seats";

/** What cannot be fetched again. */
const PRECIOUS = [seatRecords, inviteRecords, actionRecords];

/** Call once, before the first render. */
export function startHolding(): void {
  backUpInHistory("unsaved", PRECIOUS);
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
