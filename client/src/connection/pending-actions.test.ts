import { beforeEach, expect, test, vi } from "vitest";
import { PendingActions, RESEND_AFTER_MS } from "./pending-actions";

const position = { seq: 4, state: { names: ["", ""], turn: 0 } };
const shot = { do: "strike", unit: "t1", pull: [0, 110], hold_ms: 760 + 1520 };
let sent: object[];
let pendingActions: PendingActions;
let answer: Promise<unknown>;
let id: string;

beforeEach(() => {
  vi.useFakeTimers();
  sent = [];
  pendingActions = new PendingActions((message) => sent.push(message));
  answer = pendingActions.submit(shot, position);
  id = sent[0].id;
});

const refuse = (code, now = position) => pendingActions.refused({ id, code, message: code }, now);

test("an action is resent under one id until it is committed", async () => {
  vi.advanceTimersByTime(2 * RESEND_AFTER_MS);
  expect(sent).toEqual([sent[0], sent[0], sent[0]]);
  pendingActions.committed(id);
  vi.advanceTimersByTime(2 * RESEND_AFTER_MS);
  expect([sent.length, await answer, pendingActions.pending.value]).toEqual([
    3,
    { ok: true },
    undefined,
  ]);
});

test.each(["no_press", "bad_timing"])("after %s the same phase is wound up again", (code) => {
  refuse(code);
  vi.advanceTimersByTime(759);
  expect(sent.map(({ t }) => t)).toEqual(["act", "press", "aim"]);
  vi.advanceTimersByTime(1);
  expect(sent[3]).toEqual({ ...sent[0], action: { ...shot, hold_ms: 760 } });
});

test.each(["unavailable", "rate_limited"])("after %s the action is sent again", (code) => {
  refuse(code);
  expect(pendingActions.unavailable.value).toBe(code === "unavailable");
  vi.advanceTimersByTime(500);
  expect(sent).toEqual([sent[0], sent[0]]);
  pendingActions.committed(id);
  expect(pendingActions.unavailable.value).toBe(false);
});

test("a rename does not cost a shot, but a real move does", async () => {
  refuse("stale", { seq: 5, state: { ...position.state, names: ["", "Bo"] } });
  expect(sent[1].seq).toBe(5);
  refuse("stale", { seq: 6, state: { ...position.state, turn: 1 } });
  expect(await answer).toMatchObject({ ok: false, code: "stale" });
});

test("a stale refusal is final if the page knows of no newer position", () => {
  refuse("stale");
  expect([sent.length, pendingActions.pending.value]).toEqual([1, undefined]);
});

test("a second refusal does not restart a repeated wind-up", () => {
  refuse("no_press");
  refuse("no_press");
  expect(sent.map(({ t }) => t)).toEqual(["act", "press", "aim"]);
});

test("answers to other actions are ignored", () => {
  pendingActions.committed("another");
  pendingActions.refused({ id: "another", code: "illegal", message: "" }, position);
  expect(pendingActions.pending.value).toBe(shot);
});

test("a second action waits for the first one's answer", () => {
  pendingActions.submit({ do: "resign" }, position);
  expect(sent).toHaveLength(1);
  pendingActions.committed(id);
  expect(sent.map(({ action }) => action.do)).toEqual(["strike", "resign"]);
});
