import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { seatRecords, seats } from "../storage/seats";
import { currentSearch, SEARCH_KEY, searchRecords } from "./record";
import { FORGET_MS, HAND_OVER_MS, LAPSE_MS, OLD_NEWS_MS, Searcher } from "./searcher";

const MATCH = { room: "room", side: 1 };

/** The queue as the protocol describes it, for one browser. */
class Queue {
  requests: { route: string; token: string; game?: string }[] = [];
  waiting = new Set<string>();
  mostWaiting = 0;
  left = new Set<string>();
  matched = new Set<string>();
  holdMs = 2000;
  /** Answers every request in the queue's place. */
  failure?: () => Response;

  fetch = async (url: URL, { body }: RequestInit) => {
    const request = { route: url.pathname.slice("/api/".length), ...JSON.parse(body as string) };
    const { route, token } = request;
    this.requests.push(request);
    if (this.failure) return this.failure();
    if (route === "queue/leave") {
      this.waiting.delete(token);
      this.left.add(token);
    } else if (!this.left.has(token) && !this.matched.has(token)) {
      this.mostWaiting = Math.max(this.mostWaiting, this.waiting.add(token).size);
      await new Promise((resolve) => setTimeout(resolve, this.holdMs));
    }
    return this.failure?.() ?? Response.json(this.matched.has(token) ? MATCH : {});
  };

  /** Pair the waiting ticket with a stranger, and return its token. */
  pair(): string {
    const [token] = this.waiting;
    this.waiting.delete(token);
    this.matched.add(token);
    return token;
  }

  tokensAsked(): string[] {
    const asks = this.requests.filter(({ route }) => route === "queue");
    return [...new Set(asks.map(({ token }) => token))];
  }
}

let queue: Queue;
let tab: Searcher;
let stops: (() => void)[];

function openTab(): Searcher {
  const searcher = new Searcher();
  stops.push(searcher.start());
  searcher.attend();
  return searcher;
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const killTabs = () => stops.splice(0).map((stop) => stop());
const noAnswer = () => new Response("Bad Gateway", { status: 502 });
const refusal = (status: number, code: string) => () => Response.json({ code }, { status });

beforeEach(async () => {
  vi.useFakeTimers();
  [queue, stops] = [new Queue(), []];
  vi.stubGlobal("document", { baseURI: "http://localhost/" });
  vi.stubGlobal("fetch", queue.fetch);
  tab = openTab();
  tab.begin("punball");
  await pass(100);
});

afterEach(() => {
  killTabs();
  vi.clearAllTimers();
  searchRecords.delete(SEARCH_KEY);
  seatRecords.deleteWhere(() => true);
  vi.unstubAllGlobals();
  expect(queue.mostWaiting).toBe(1);
});

test("one ticket is repeated until it is matched, and then holds a stored seat", async () => {
  await pass(60_000);
  tab.begin("punball");
  const token = queue.pair();
  await pass(2000);
  expect(queue.tokensAsked()).toEqual([token]);
  expect(seats()).toMatchObject([{ ...MATCH, token }]);
  expect(currentSearch()?.found).toEqual({ game: "punball", ...MATCH });

  const sent = queue.requests.length;
  tab.begin("paperballs");
  await pass(10_000);
  tab.finish();
  expect([queue.requests.length, currentSearch()]).toEqual([sent, undefined]);
});

test("a cancelled ticket is handed back at once, and the next search has a new one", async () => {
  tab.stop("cancelled");
  expect(queue.waiting.size).toBe(0);
  await pass(10_000);
  expect([queue.requests.length, currentSearch(), seats()]).toEqual([2, undefined, []]);
  tab.begin("punball");
  expect(queue.tokensAsked()).toHaveLength(2);
});

test("a cancel that comes too late keeps the seat, and marks the match as unwanted", async () => {
  const token = queue.pair();
  tab.stop("cancelled");
  await pass(3000);
  expect(currentSearch()?.found?.late).toBe("cancelled");
  expect([seats()[0].token, tab.stopped.value]).toEqual([token, undefined]);
});

test("a match that is found but not yet open is not forced on a player in another game", async () => {
  queue.pair();
  await pass(2000);
  tab.stop("otherGame");
  expect(currentSearch()?.found?.late).toBe("cancelled");
});

test("a new ticket waits until the server has taken the old one back", async () => {
  queue.failure = noAnswer;
  tab.begin("paperballs");
  await pass(8000);
  expect([queue.tokensAsked().length, tab.trouble.value?.status]).toEqual([1, 0]);
  queue.failure = undefined;
  await pass(4000);
  expect([queue.requests.at(-1)?.game, tab.trouble.value]).toEqual(["paperballs", undefined]);
});

test("a match for the game that was given up is marked, and ends the new search", async () => {
  queue.pair();
  tab.begin("paperballs");
  await pass(5000);
  expect(currentSearch()?.found).toMatchObject({ game: "punball", late: "cancelled" });
  expect(queue.tokensAsked()).toHaveLength(1);
});

test("a second tab takes the search over, and the first stops asking", async () => {
  const second = openTab();
  await pass(2000);
  queue.requests = [];
  await pass(20_000);
  expect([tab.isOwner.value, second.isOwner.value]).toEqual([false, true]);
  expect(queue.requests).toHaveLength(10);
  tab.release();
  expect(queue.waiting.size).toBe(1);
  tab.stop("cancelled");
  expect(queue.waiting.size).toBe(0);
});

test("a reload leaves the queue, and comes back with a new ticket", async () => {
  tab.release();
  killTabs();
  expect(queue.waiting.size).toBe(0);
  openTab();
  await pass(100);
  expect([queue.waiting.size, queue.tokensAsked().length]).toEqual([1, 2]);
});

test("a ticket that a closing tab handed back is replaced, even if that was not recorded", async () => {
  const before = currentSearch();
  tab.release();
  killTabs();
  searchRecords.update(SEARCH_KEY, () => before);
  openTab();
  await pass(100);
  expect(queue.waiting.size).toBe(1);
});

test.each([
  [1000, undefined],
  [OLD_NEWS_MS + 1000, "away"],
])("a match that a dead tab never heard of is found %i ms later", async (ms, late) => {
  const token = queue.pair();
  killTabs();
  vi.clearAllTimers();
  await pass(ms);
  openTab();
  await pass(100);
  expect(currentSearch()?.found).toEqual({ game: "punball", ...MATCH, late });
  expect(seats()[0].token).toBe(token);
});

test("a search whose tab was closed a while ago does not begin again", async () => {
  tab.release();
  await pass(HAND_OVER_MS + 1000);
  openTab();
  await pass(5000);
  expect([queue.waiting.size, currentSearch()]).toEqual([0, undefined]);
});

test("a locked phone leaves the queue, and joins it again when it is unlocked", async () => {
  tab.pause();
  await pass(HAND_OVER_MS * 10);
  expect([queue.waiting.size, queue.requests.length]).toEqual([0, 2]);
  tab.attend();
  expect([queue.waiting.size, queue.tokensAsked().length]).toEqual([1, 2]);
});

test("a match that nobody came to becomes old news, and is then left to the inbox", async () => {
  queue.pair();
  await pass(OLD_NEWS_MS + 3000);
  tab.attend();
  expect(currentSearch()?.found?.late).toBe("away");
  await pass(FORGET_MS);
  tab.attend();
  expect([currentSearch(), seats().length]).toEqual([undefined, 1]);
});

test("a short outage keeps the ticket, and a long one replaces it", async () => {
  for (const [ms, tickets] of [
    [3000, 1],
    [2 * LAPSE_MS, 2],
  ]) {
    queue.failure = noAnswer;
    await pass(ms);
    expect(tab.trouble.value).toBeDefined();
    queue.failure = undefined;
    await pass(7000);
    expect([queue.tokensAsked().length, tab.trouble.value]).toEqual([tickets, undefined]);
  }
});

test("a full server is tried again, and a refusal for good ends the search", async () => {
  queue.failure = refusal(503, "full");
  await pass(5000);
  expect([tab.trouble.value?.code, !!currentSearch()?.ticket]).toEqual(["full", true]);
  queue.failure = refusal(403, "foreign_origin");
  await pass(5000);
  expect(tab.stopped.value).toMatchObject({ status: 403 });
  expect(currentSearch()).toBeUndefined();
});

test("a server that answers at once is asked twice a second at most", async () => {
  queue.holdMs = 0;
  await pass(2000);
  queue.requests = [];
  await pass(10_000);
  expect(queue.requests.length).toBeLessThanOrEqual(21);
});
