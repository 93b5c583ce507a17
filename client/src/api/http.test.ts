import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MOST_TRIES } from "../lib/other-nodes";
import { request } from "./http";

const TODAY = { headers: { "Punball-Build": "today" } };

/** Answers each request with the next of these, and with the last from then on. */
function serve(...answers: [json: object, init?: ResponseInit][]) {
  const served = { count: 0 };
  vi.stubGlobal("fetch", async (_: URL, { method }: RequestInit) => {
    if (method === "HANGUP") return new Response("", { status: 400 });
    const [json, init] = answers[Math.min(served.count++, answers.length - 1)];
    return Response.json(json, init);
  });
  return served;
}

async function outcomeOf(asking: Promise<unknown>) {
  const outcome = asking.catch((error) => error.code);
  await vi.runAllTimersAsync();
  return outcome;
}

beforeEach(() => {
  vi.useFakeTimers();
  const documentElement = { dataset: { build: "today" } };
  vi.stubGlobal("document", { baseURI: "http://localhost/", documentElement });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each(["not_found", "wrong_method", "no_such_map", "bad_options", "newer_format"])(
  "the release's %s is put to another node",
  async (code) => {
    serve([{ code }, { status: 404 }], [{ room: "r" }, TODAY]);
    expect(await outcomeOf(request("queue", {}))).toEqual({ room: "r" });
  },
);

test("a later node's word on a map is final, and a route that no node has is given up", async () => {
  const once = serve([{ code: "no_such_map" }, { status: 404, ...TODAY }]);
  expect([await outcomeOf(request("maps/x")), once.count]).toEqual(["no_such_map", 1]);
  const often = serve([{ code: "not_found" }, { status: 404, ...TODAY }]);
  expect([await outcomeOf(request("x")), often.count]).toEqual(["not_found", MOST_TRIES]);
});

test.each([
  [false, "release"],
  [true, "today"],
])("with needsNewNode %s, the answer that counts is the %s's", async (needsNewNode, from) => {
  serve([{ from: "release" }], [{ from: "today" }, TODAY]);
  expect(await outcomeOf(request("maps", undefined, { needsNewNode }))).toEqual({ from });
});
