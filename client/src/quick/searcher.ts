/** One tab's part in the browser's search: it asks the queue, hands tickets back, and keeps seats. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { ApiError } from "../api/http";
import type { Paired } from "../generated/wire";
import { backoffMs, sleep } from "../lib/delays";
import { randomId } from "../lib/ids";
import { saveSeat } from "../storage/seats";
import { currentSearch, SEARCH_KEY, type Search, searchRecords, type Ticket } from "./record";
import { askQueue, leaveQueue } from "./routes";

/** The server drops a ticket that has not been repeated for this long. */
export const LAPSE_MS = 10_000;
/** Another tab, or this one after a reload, carries a search on only within this time. */
export const HAND_OVER_MS = 15_000;
/** A match this old has probably been lost on time, so it is reported and not opened. */
export const OLD_NEWS_MS = 60_000;
/** A match this old is left to the inbox. */
export const FORGET_MS = 600_000;
/** The least time between two asks, in case the server answers at once. */
const ASK_EVERY_MS = 500;

/** Why a search ended without a match. */
export type Stop = "cancelled" | "otherGame" | "idle" | ApiError;

/** A device's clock may jump either way. */
function isOlderThan(ms: number, time: number): boolean {
  return Math.abs(Date.now() - time) > ms;
}

/** The search with its ticket handed back, and a new ticket if a `game` is still wanted. */
function withNewTicket(search: Search, game?: string): Search {
  const sent = search.ticket?.askedAt === undefined ? undefined : search.ticket;
  const ticket = game ? { game, token: randomId() } : undefined;
  return { ...search, leaving: search.leaving ?? sent, ticket };
}

export class Searcher {
  /** The last request's failure, while it is being retried. */
  readonly trouble = signal<ApiError | undefined>(undefined);
  /** Why the last search ended, if it ended in this tab with no match. */
  readonly stopped = signal<Stop | undefined>(undefined);
  /** Whether this is the tab that runs the search. */
  readonly isOwner = computed(() => currentSearch()?.tab === this.tab);

  private readonly tab = randomId(4);
  private readonly paused = signal(false);
  private readonly toLeave = computed(() => this.isOwner.value && currentSearch()?.leaving?.token);
  private readonly toAsk = computed(
    () =>
      this.isOwner.value &&
      !this.paused.value &&
      !this.toLeave.value &&
      currentSearch()?.ticket?.token,
  );

  /** Returns a function that stops it. */
  start(): () => void {
    return effect(() => {
      const [leaving, asking] = [this.toLeave.value, this.toAsk.value];
      const running = new AbortController();
      untracked(() => {
        const search = currentSearch();
        if (leaving && search?.leaving) this.leave(search.leaving, running.signal);
        else if (asking && search?.ticket) this.ask(search.ticket, running.signal);
        else this.trouble.value = undefined;
      });
      return () => running.abort();
    });
  }

  /** Search for this game, in place of any other. It does nothing while a match waits to be opened. */
  begin(game: string): void {
    batch(() => {
      this.attend();
      this.stopped.value = undefined;
      this.change((search = { at: 0 }) => {
        if (search.found || search.ticket?.game === game) return search;
        return { ...withNewTicket(search, game), tab: this.tab, at: Date.now() };
      });
    });
  }

  stop(why: Stop): void {
    this.change((search) => {
      if (!search) return undefined;
      if (search.ticket) this.stopped.value = why;
      const found = search.found && { late: "cancelled" as const, ...search.found };
      return { ...withNewTicket(search), found, tab: this.tab };
    });
  }

  /** The player is at this tab, so it takes the search over, or resumes it. */
  attend(): void {
    batch(() => {
      this.paused.value = false;
      this.change((search) => {
        if (!search) return undefined;
        const { found, at } = search;
        if (found && isOlderThan(FORGET_MS, at)) return undefined;
        if (found && isOlderThan(OLD_NEWS_MS, at)) {
          return { ...search, found: { ...found, late: "away" }, tab: this.tab };
        }
        if (search.tab === this.tab) return search;
        // The last tab may have handed its ticket back as it closed, with no time to record that.
        // The queue never pairs such a ticket, and answers it like any other.
        const game = isOlderThan(HAND_OVER_MS, at) ? undefined : search.ticket?.game;
        return { ...withNewTicket(search, game), tab: this.tab };
      });
    });
  }

  /** The player is away. Leave the queue until `attend`. */
  pause(): void {
    if (this.paused.peek()) return;
    batch(() => {
      this.paused.value = true;
      this.change((search) =>
        search?.tab === this.tab && search.ticket
          ? { ...withNewTicket(search, search.ticket.game), at: Date.now() }
          : search,
      );
    });
  }

  /** The tab is closing or reloading. Whichever tab comes next learns what the server answered. */
  release(): void {
    this.pause();
    this.change((search) => (search?.tab === this.tab ? { ...search, tab: undefined } : search));
  }

  /** The match has been opened or declined. Its seat stays stored. */
  finish(): void {
    this.change((search) => (search?.found ? undefined : search));
  }

  private change(change: (search: Search | undefined) => Search | undefined): void {
    batch(() => {
      searchRecords.update(SEARCH_KEY, (stored) => {
        const search = change(stored);
        return search?.ticket || search?.leaving || search?.found ? search : undefined;
      });
    });
  }

  private async ask({ game, token }: Ticket, signal: AbortSignal): Promise<void> {
    const whileHeld = (change: (search: Search, ticket: Ticket) => Search) =>
      this.change((search) =>
        search?.ticket?.token === token ? change(search, search.ticket) : search,
      );
    const renewed = (search: Search, ticket: Ticket) => ({
      ...search,
      ticket: { ...ticket, askedAt: Date.now() },
      at: Date.now(),
    });

    for (let failures = 0; ; ) {
      // After a sleep or an outage, handing the ticket back tells an old match from a new one.
      whileHeld((search, ticket) => {
        if (ticket.askedAt === undefined) return renewed(search, ticket);
        return isOlderThan(LAPSE_MS, ticket.askedAt) ? withNewTicket(search, game) : search;
      });
      if (signal.aborted || currentSearch()?.ticket?.token !== token) return;
      const began = performance.now();
      try {
        const answer = await askQueue({ game, token });
        if (this.keepSeat(token, answer) || signal.aborted) return;
        failures = 0;
        this.trouble.value = undefined;
        whileHeld(renewed);
        const early = began + ASK_EVERY_MS - performance.now();
        if (early > 0) await sleep(early);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error as ApiError).transient) return this.stop(error as ApiError);
        this.trouble.value = error as ApiError;
        await sleep(backoffMs(++failures));
      }
      if (signal.aborted) return;
    }
  }

  private async leave({ token }: Ticket, signal: AbortSignal): Promise<void> {
    for (let failures = 1; !signal.aborted; failures++) {
      try {
        this.keepSeat(token, await leaveQueue(token));
        break;
      } catch (error) {
        // A node that has no queue has no ticket either.
        if (!(error as ApiError).transient) break;
        if (!signal.aborted) this.trouble.value = error as ApiError;
        await sleep(backoffMs(failures));
      }
    }
    if (signal.aborted) return;
    this.trouble.value = undefined;
    this.change((search) =>
      search?.leaving?.token === token ? { ...search, leaving: undefined } : search,
    );
  }

  /** Returns whether the answer is a match. Its seat is stored first, so that no reload loses it. */
  private keepSeat(token: string, { room, side }: Paired): boolean {
    if (!room || side === undefined) return false;
    saveSeat({ room, side, token });
    this.change((search) => {
      const used = [search?.ticket, search?.leaving].find((each) => each?.token === token);
      if (!search || !used) return search;
      this.stopped.value = undefined;
      const { game, askedAt = 0 } = used;
      const unwanted = search.ticket?.game === game ? undefined : "cancelled";
      const late = isOlderThan(OLD_NEWS_MS, askedAt) ? "away" : unwanted;
      return {
        found: { game, room, side, ...(late && { late }) },
        tab: search.tab,
        at: Date.now(),
      };
    });
    return true;
  }
}
