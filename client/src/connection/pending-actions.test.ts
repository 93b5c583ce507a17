import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  actionRecords,
  MOST_WAITING,
  undeliveredActions,
  waitingActions,
} from "../storage/actions";
import { HAND_OVER_MS, PendingActions, RESEND_AFTER_MS } from "./pending-actions";
import { RoundHistory } from "./round-history";

const seat = { room: "room", side: 0 };
const start = { seq: 4, state: { names: ["", ""], turn: 0, status: "playing" } };
const shot = { do: "strike", unit: "t1", pull: [0, 110], hold_ms: 760 + 1520 };
const resign = { do: "resign" };
const opened: PendingActions[] = [];

/** A tab that has just connected, after these diffs. `loadLog` delivers the round's log to it. */
function openTab(diffs = [], roundStart = start) {
  const numbered = diffs.map((diff, at) => ({ ...diff, seq: roundStart.seq + at + 1, events: [] }));
  const state = Object.assign({}, roundStart.state, ...diffs.map(({ patch }) => patch));
  let answerLog: (log: object) => void;
  const log = new Promise((resolve) => {
    answerLog = resolve;
  });
  const round = new RoundHistory({ seq: roundStart.seq + diffs.length, state }, () => log);
  const sent = [];
  const actions = new PendingActions((message) => sent.push(message), round, [0], seat);
  opened.push(actions);
  actions.resume();
  return {
    sent,
    actions,
    refuse: (code, { id } = sent[0]) => actions.refused(id, { code, message: code }),
    hear: (patch, events = []) => round.advance({ seq: round.seq + 1, patch, events, by: 1 }, {}),
    loadLog() {
      answerLog({ ...roundStart, diffs: numbered });
      return vi.advanceTimersByTimeAsync(500);
    },
  };
}

/** Choose these actions in a tab that is closed before any is answered. */
function leaveWaiting(...chosen) {
  const { actions } = openTab();
  for (const action of chosen) actions.submit(action);
  actions.close();
}

beforeEach(() => {
  vi.useFakeTimers();
});

afterEach(() => {
  for (const actions of opened.splice(0)) actions.close();
  actionRecords.deleteWhere(() => true);
});

describe("in the tab that took it", () => {
  let tab: ReturnType<typeof openTab>;
  let sent: object[];
  let answer: Promise<unknown>;

  beforeEach(async () => {
    tab = openTab();
    await tab.loadLog();
    sent = tab.sent;
    answer = tab.actions.submit(shot);
  });

  test("an action is stored, and resent under one id, until it is committed", async () => {
    vi.advanceTimersByTime(2 * RESEND_AFTER_MS);
    expect(sent).toEqual([sent[0], sent[0], sent[0]]);
    expect(waitingActions(seat)).toMatchObject([{ id: sent[0].id, seq: 4, action: shot }]);
    tab.actions.committed(sent[0].id);
    vi.advanceTimersByTime(2 * RESEND_AFTER_MS);
    expect([sent.length, await answer]).toEqual([3, { ok: true }]);
    expect([tab.actions.pending.value, actionRecords.all()]).toEqual([undefined, []]);
  });

  test.each(["no_press", "bad_timing"])("after %s the same phase is wound up again", (code) => {
    tab.refuse(code);
    vi.advanceTimersByTime(759);
    expect(sent.map(({ t }) => t)).toEqual(["act", "press", "aim"]);
    vi.advanceTimersByTime(1);
    expect(sent[3]).toEqual({ ...sent[0], action: { ...shot, hold_ms: 760 } });
  });

  test("an action that a timeout overtook is reported as too late", async () => {
    tab.hear({ turn: 1 }, [{ e: "timeout", side: 0 }]);
    tab.refuse("stale");
    expect(await answer).toMatchObject({ ok: false, message: "Time had run out.", reported: true });
    expect([sent.length, undeliveredActions(seat).length]).toEqual([1, 1]);
  });

  test("an action still applies after an outage has restarted the clock", () => {
    tab.hear({ deadline: 9 });
    tab.refuse("stale");
    expect(sent[1]).toEqual({ ...sent[0], seq: 5 });
  });

  test.each(["unavailable", "rate_limited"])("after %s the action is sent again", (code) => {
    tab.refuse(code);
    expect(tab.actions.unavailable.value).toBe(code === "unavailable");
    vi.advanceTimersByTime(500);
    expect(sent).toEqual([sent[0], sent[0]]);
    tab.actions.committed(sent[0].id);
    expect(tab.actions.unavailable.value).toBe(false);
  });

  test("a rename does not cost a shot, but a real move does", async () => {
    tab.hear({ names: ["", "Bo"] });
    tab.refuse("stale");
    expect(sent[1].seq).toBe(5);
    tab.hear({ turn: 1 });
    tab.refuse("stale");
    expect(await answer).toMatchObject({ ok: false, code: "stale" });
    expect(actionRecords.all()).toEqual([]);
  });

  test("a refusal that comes after a lost connection is kept for the player to see", async () => {
    tab.actions.resume();
    tab.refuse("stale");
    expect([await answer, undeliveredActions(seat).length]).toMatchObject([{ reported: true }, 1]);
  });

  test("a stale refusal is final if the page knows of no newer position", () => {
    tab.refuse("stale");
    expect([sent.length, tab.actions.pending.value]).toEqual([1, undefined]);
  });

  test("a second refusal does not restart a repeated wind-up", () => {
    tab.refuse("no_press");
    tab.refuse("no_press");
    expect(sent.map(({ t }) => t)).toEqual(["act", "press", "aim"]);
  });

  test("answers to other actions are ignored", () => {
    tab.actions.committed("another");
    tab.actions.refused("another", { code: "illegal", message: "" });
    expect(tab.actions.pending.value).toEqual(shot);
  });

  test("a second action waits for the first one's answer", () => {
    tab.actions.submit(resign);
    expect([sent.length, tab.actions.waiting.value]).toEqual([1, [shot, resign]]);
    tab.actions.committed(sent[0].id);
    expect(sent.map(({ action }) => action.do)).toEqual(["strike", "resign"]);
  });

  test("only so many actions may wait", async () => {
    for (let count = 1; count < MOST_WAITING; count++) tab.actions.submit(resign);
    expect(await tab.actions.submit(resign)).toMatchObject({ ok: false });
    expect(waitingActions(seat)).toHaveLength(MOST_WAITING);
  });
});

describe("in another tab", () => {
  test("an action shows as waiting at once, and is sent only if it stays unanswered", () => {
    const [first, second] = [openTab(), openTab()];
    first.actions.submit(shot);
    expect([second.actions.waiting.value, second.sent]).toEqual([[shot], []]);
    vi.advanceTimersByTime(HAND_OVER_MS);
    expect(second.sent).toEqual(first.sent);
    first.actions.committed(first.sent[0].id);
    expect(second.actions.waiting.value).toEqual([]);
  });

  test.each([0, 1])("a refusal is told once, if tab %i hears of it first", async (sooner) => {
    const tabs = [openTab(), openTab()];
    const answer = tabs[0].actions.submit(shot);
    vi.advanceTimersByTime(HAND_OVER_MS);
    for (const at of [sooner, 1 - sooner]) tabs[at].refuse("illegal");
    expect([await answer, actionRecords.all()]).toMatchObject([{ code: "illegal" }, []]);
  });
});

describe("after a reload", () => {
  test("actions are sent in their order, with the seq that they were chosen at", () => {
    leaveWaiting(shot, { do: "name", name: "Al" });
    const { sent, actions } = openTab([{ patch: { turn: 1 }, by: 0 }]);
    actions.committed(sent[0].id);
    expect(sent.map(({ action, seq }) => `${action.do} ${seq}`)).toEqual(["strike 4", "name 4"]);
  });

  test("a move outlasts a rename, which only the log can show", async () => {
    leaveWaiting(shot);
    const tab = openTab([{ patch: { names: ["", "Bo"] }, by: 1 }]);
    tab.refuse("stale");
    await tab.loadLog();
    tab.refuse("stale");
    expect(tab.sent.at(-1).seq).toBe(5);
  });

  test.each([shot, resign])(
    "$do is reported, not sent into a rematch that looks the same",
    async (action) => {
      leaveWaiting(action);
      const tab = openTab([], { ...start, seq: 6 });
      await tab.loadLog();
      tab.refuse("stale");
      expect(tab.sent.map(({ seq }) => seq)).toEqual([4]);
      expect(undeliveredActions(seat)).toMatchObject([{ action, refusal: { code: "stale" } }]);
      expect(waitingActions(seat)).toEqual([]);
    },
  );

  test("a new name is sent into a round that has begun since", async () => {
    leaveWaiting({ do: "name", name: "Al" });
    const tab = openTab([], { ...start, seq: 6 });
    await tab.loadLog();
    tab.refuse("stale");
    expect(tab.sent.map(({ seq }) => seq)).toEqual([4, 6]);
  });

  test("continuing a run still follows the bank before it", async () => {
    leaveWaiting({ do: "bank" }, { do: "continue" });
    const won = { ...start, state: { ...start.state, status: "between" } };
    const tab = openTab([{ patch: { banked: 520 }, by: 0 }], won);
    await tab.loadLog();
    tab.actions.committed(tab.sent[0].id);
    tab.refuse("stale", tab.sent.at(-1));
    expect(tab.sent.at(-1)).toMatchObject({ action: { do: "continue" }, seq: 5 });
  });

  test("a resignation is not sent if the player has played on elsewhere", async () => {
    leaveWaiting(resign);
    const tab = openTab([{ patch: { turn: 1 }, by: 0 }]);
    await tab.loadLog();
    expect([tab.sent, undeliveredActions(seat).length]).toEqual([[], 1]);
  });

  test("a resignation still follows the stroke before it, and the other side's reply", async () => {
    leaveWaiting(shot, resign);
    const tab = openTab([
      { patch: { turn: 1 }, by: 0 },
      { patch: { turn: 0 }, by: 1 },
    ]);
    await tab.loadLog();
    tab.actions.committed(tab.sent[0].id);
    expect(tab.sent.at(-1).action).toEqual(resign);
  });
});
