import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sleep } from "../lib/delays";
import { seekMatch } from "./seek";

let page: EventTarget & { hidden: boolean };
/** Each request, as its route and the time in seconds. */
let requests: string[];
let answers: Record<string, () => Promise<Response>>;
let heard: string[];

function start() {
  return seekMatch("K7MXQ4", "token", {
    onPaired: (room) => heard.push(room),
    onRefused: () => heard.push("refused"),
  });
}

function setHidden(hidden: boolean) {
  page.hidden = hidden;
  page.dispatchEvent(new Event("visibilitychange"));
}

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  page = Object.assign(new EventTarget(), { hidden: false, baseURI: "http://localhost/" });
  [requests, heard] = [[], []];
  answers = {
    next: () => sleep(2000).then(() => Response.json({})),
    leave: async () => Response.json({}),
  };
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("fetch", (url: URL) => {
    const route = url.pathname.split("/").at(-1);
    requests.push(`${route} ${Math.round(Date.now() / 1000)}`);
    return answers[route]().then((response) => {
      const { ok, status, headers } = response;
      return response.json().then((body) => ({ ok, status, headers, json: async () => body }));
    });
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a hidden tab withdraws its ticket, and asks again only when it is back in view", async () => {
  start();
  await vi.advanceTimersByTimeAsync(3000);
  setHidden(true);
  await vi.advanceTimersByTimeAsync(27_000);
  setHidden(false);
  expect(requests).toEqual(["next 0", "next 2", "leave 3", "leave 4", "next 30"]);
});

test("a match that was made as the player stopped is still theirs", async () => {
  answers.leave = async () => Response.json({ room: "late", side: 0 });
  const stop = start();
  await vi.advanceTimersByTimeAsync(1000);
  stop();
  await vi.advanceTimersByTimeAsync(500);
  expect(heard).toEqual(["late"]);
});

test("answers that come at once bring no more requests, and a used ticket is not withdrawn", async () => {
  answers.next = async () => Response.json({ room: "same", side: 0 });
  const stop = start();
  await vi.advanceTimersByTimeAsync(5000);
  stop();
  expect(requests).toEqual(["next 0", "next 2", "next 4"]);
});

test.each([
  [403, ["refused"]],
  [429, []],
])("after a %i the listener hears %j", async (status, expected) => {
  answers.next = async () => Response.json({ code: "rate_limited" }, { status });
  start();
  await vi.advanceTimersByTimeAsync(400);
  expect(heard).toEqual(expected);
});
