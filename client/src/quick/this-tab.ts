/** This tab's `Searcher`, and what tells it whether the player is here and free to play. */

import { computed, effect, untracked } from "@preact/signals";
import { currentVisit } from "../router";
import { knownPosition } from "../storage/positions";
import { seats } from "../storage/seats";
import { currentSearch } from "./record";
import { Searcher } from "./searcher";

/** On a computer, a player in another window still hears the sound, and sees the tab's title. */
const HIDDEN_MS = 120_000;
/** With no press or key for this long, the player has probably walked away. */
const IDLE_MS = 300_000;
/** A tab that is reloading gets this long to take its search back, before another tab does. */
const RELOAD_MS = 3000;

export const searcher = new Searcher();

const openRoom = computed(() => /^r\/([^/]+)$/.exec(currentVisit.value.path)?.[1]);

/** Whether this tab shows a party, or the player's unfinished game with another person. */
const isWithPeople = computed(() => {
  if (/^p\//i.test(currentVisit.value.path)) return true;
  const room = openRoom.value;
  const state = room && seats(room).length > 0 && knownPosition(room)?.state;
  return !!state && state.status !== "over" && state.mode !== "bot" && state.mode !== "solo";
});

let absence: ReturnType<typeof setTimeout> | undefined;
let presentAt = Date.now();

function stopIdle(): void {
  if (searcher.isOwner.peek()) searcher.stop("idle");
}

/** Take the search over if the tab is in view, and set the time at which the player counts as away. */
function notePresence(): void {
  clearTimeout(absence);
  if (!document.hidden) {
    // No timer runs in a locked phone, whose owner must not be met by a stranger an hour later.
    if (Date.now() - presentAt > IDLE_MS) stopIdle();
    presentAt = Date.now();
    searcher.attend();
    absence = setTimeout(stopIdle, IDLE_MS);
  } else if (matchMedia("(pointer: coarse)").matches) {
    // A phone may freeze a hidden page at any moment, and a locked one plays no sound.
    searcher.pause();
  } else {
    absence = setTimeout(() => searcher.pause(), HIDDEN_MS);
  }
}

searcher.start();
// This code is also fetched by a window that only looks on, when another begins a search.
if (document.hasFocus() || !currentSearch()?.tab) notePresence();
for (const type of ["visibilitychange", "pageshow", "focus", "pointerdown", "keydown"]) {
  addEventListener(type, notePresence, { capture: true, passive: true });
}
addEventListener("pagehide", () => searcher.release());

const isOrphan = computed(() => !!currentSearch() && !currentSearch()?.tab);
effect(() => {
  if (!isOrphan.value) return;
  const timeout = setTimeout(() => document.hidden || notePresence(), RELOAD_MS);
  return () => clearTimeout(timeout);
});

effect(() => {
  const { ticket, found } = currentSearch() ?? {};
  if (!searcher.isOwner.value) return;
  if (found && found.room === openRoom.value) untracked(() => searcher.finish());
  else if (isWithPeople.value && (ticket || (found && !found.late))) {
    untracked(() => searcher.stop("otherGame"));
  }
});
