/** Keeps the held rooms current while the home page is in view. */

import { signal } from "@preact/signals";
import { MOST_ROOMS_POLLED } from "../generated/wire";
import { repeat } from "../lib/repeat";
import { isOnTwoDevices } from "../match/state";
import { heldRooms, refreshRooms } from "./held-rooms";
import { type HeldRoom, lastUse } from "./inbox-entries";

const POLL_MS = 4000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export type Trouble = "offline" | "unanswered";

export class RoomPoller {
  /** Set after every poll, so that whatever reads it shows fresh ages. */
  readonly outcome = signal<{ readonly trouble?: Trouble }>({});

  /** The rooms asked about since the page came into view, the longest ago first. */
  private readonly asked = new Set<string>();
  private readonly listening = new AbortController();
  private failures = 0;

  /** Returns a function that stops it. */
  start(): () => void {
    const { signal } = this.listening;
    // This listener comes first, so that the poll on coming into view asks about every room.
    document.addEventListener("visibilitychange", () => this.asked.clear(), { signal });
    const { hurry, stop } = repeat(() => this.poll());
    for (const type of ["focus", "offline"]) addEventListener(type, hurry, { signal });
    return () => {
      this.listening.abort();
      stop();
    };
  }

  /** Resolves to the pause before the next poll. */
  private async poll(): Promise<number | undefined> {
    if (document.hidden) return undefined;
    try {
      for (const rooms of nextBatches(heldRooms(), this.asked)) await this.ask(rooms);
      this.failures = 0;
      this.outcome.value = {};
    } catch {
      this.failures++;
      this.outcome.value = { trouble: navigator.onLine ? "unanswered" : "offline" };
    }
    const retryMs = Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LONGEST_RETRY_MS);
    return this.failures ? retryMs : POLL_MS;
  }

  private async ask(rooms: readonly string[]): Promise<void> {
    if (this.listening.signal.aborted) return;
    await refreshRooms(rooms);
    for (const room of rooms) {
      this.asked.delete(room);
      this.asked.add(room);
    }
  }
}

/**
 * The requests of one poll. The rooms likeliest to change are in every poll. Of the others it has
 * all that are not yet in `asked`, or else one request's worth, in turn.
 */
export function nextBatches(rooms: readonly HeldRoom[], asked: ReadonlySet<string>): string[][] {
  const isShared = ({ position }: HeldRoom) => Number(!!position && isOnTwoDevices(position.state));
  const ids = rooms
    .toSorted((a, b) => isShared(b) - isShared(a) || lastUse(b) - lastUse(a))
    .map(({ seat }) => seat.room);
  const others = new Set(ids.slice(MOST_ROOMS_POLLED));
  const unasked = [...others].filter((room) => !asked.has(room));
  const inTurn = [...asked].filter((room) => others.has(room)).slice(0, MOST_ROOMS_POLLED);
  const due = [...ids.slice(0, MOST_ROOMS_POLLED), ...(unasked.length ? unasked : inTurn)];
  const batches: string[][] = [];
  while (due.length) batches.push(due.splice(0, MOST_ROOMS_POLLED));
  return batches;
}
