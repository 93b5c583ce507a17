import { expect, test } from "vitest";
import { ageWords } from "./age";
import { inboxEntries, isPutAway, isStalled } from "./inbox-entries";
import { nextBatches } from "./room-poller";

const OVER = { status: "over", result: { reason: "resign", winner: 0 } };

function held(room, state = {}, seat = {}, rest = {}) {
  return {
    seat: { room, side: 0, token: "t", at: 0, ...seat },
    position: {
      room,
      seq: 5,
      changedAt: 0,
      state: { mode: "friend", status: "playing", turn: 0, names: ["", ""], ...state },
    },
    waiting: [],
    undelivered: false,
    ...rest,
  };
}

const entry = (...parts) => inboxEntries([held("room", ...parts)])[0];

test("rooms are listed by what they ask of the player", () => {
  const rooms = [
    held("undelivered", {}, {}, { undelivered: true }),
    held("yourTurn"),
    held("result", OVER, { seenSeq: 4 }),
    held("offer", { ...OVER, rematch: [false, true] }, { seenSeq: 5 }),
    held("asked", { ...OVER, rematch: [true, false] }, { seenSeq: 4 }),
    held("sending", {}, {}, { waiting: [{ do: "place" }] }),
    held("ownPace", { mode: "bot" }),
    held("finished", OVER, { seenSeq: 5 }),
  ];
  const listed = inboxEntries(rooms.toReversed()).map(({ seat, kind }) => [seat.room, kind]);
  expect(listed).toEqual(rooms.map(({ seat }) => [seat.room, seat.room]));
});

test("a solo game keeps nobody waiting", () => {
  expect(entry({ mode: "solo" }).kind).toBe("ownPace");
});

test.each([
  ["yourTurn", {}, {}],
  ["inviting", { status: "waiting" }, { mode: "bot" }],
  ["other", { turn: 1 }, { mode: "bot" }],
  ["ownPace", { mode: "bot" }, { turn: 1 }],
])("of two equally pressing, the one that changed last (%s) comes first", (kind, state, older) => {
  const newer = held("newer", state);
  newer.position.changedAt = 1;
  const [first] = inboxEntries([held("older", older), newer]);
  expect([first.seat.room, first.kind]).toEqual(["newer", kind]);
});

test("of the player's turns, the one that runs out soonest comes first", () => {
  const rooms = [held("none"), held("late", { deadline: 9 }), held("soon", { deadline: 5 })];
  expect(inboxEntries(rooms).map(({ seat }) => seat.room)).toEqual(["soon", "late", "none"]);
});

test("a game that was put away is news only to the side that stalled", () => {
  const abandoned = { status: "over", result: { reason: "abandoned" } };
  expect(entry({ ...abandoned, turn: 0 }).kind).toBe("result");
  expect(entry({ ...abandoned, turn: 1 }).kind).toBe("finished");
  expect(entry({ ...abandoned, unjoined: true }).kind).toBe("finished");
});

test.each([
  [true, { turn: 1 }, 10],
  [true, { status: "waiting", options: { clock: 30 } }, 10],
  [false, { turn: 1 }, 9],
  [false, { turn: 0 }, 10],
  [false, { turn: 1, options: { clock: 30 } }, 10],
  [false, { turn: 1, mode: "bot" }, 10],
])("it is %s that %j has stalled after %d minutes", (stalled, state, minutes) => {
  const room = held("room", { options: {}, ...state });
  room.position.changedAt = Date.now() - minutes * 60_000;
  expect(isStalled(room)).toBe(stalled);
});

test("a dismissed room is put away until something happens in it", () => {
  expect(isPutAway(entry({}, { dismissedSeq: 5 }))).toBe(true);
  expect(isPutAway(entry({}, { dismissedSeq: 5 }, { position: undefined }))).toBe(true);
  expect(isPutAway(entry({}, { dismissedSeq: 4 }))).toBe(false);
  expect(isPutAway(entry({}, { dismissedSeq: 5 }, { undelivered: true }))).toBe(false);
});

test("a result that the first release showed is not news", () => {
  expect(entry(OVER, { over: true }).kind).toBe("finished");
  expect(entry(OVER, { over: false }).kind).toBe("result");
  expect(entry(OVER, { over: true, seenSeq: 2 }).kind).toBe("result");
});

test.each([
  [-1, "just now"],
  [0.9, "just now"],
  [59, "59 min ago"],
  [60, "1 hour ago"],
  [24 * 60 - 1, "23 hours ago"],
  [48 * 60, "2 days ago"],
])("%d minutes is %j", (minutes, words) => {
  expect(ageWords(minutes * 60_000)).toBe(words);
});

test("of hundreds of rooms, all are polled at first, then shared ones always and the rest in turn", () => {
  const alone = Array.from({ length: 299 }, (_, n) => held(`bot${n}`, { mode: "bot" }));
  const asked = new Set();
  const poll = () => {
    const batches = nextBatches([...alone, held("shared")], asked);
    for (const room of batches.flat()) {
      asked.delete(room);
      asked.add(room);
    }
    return batches;
  };
  expect(poll().map((batch) => batch.length)).toEqual([50, 50, 50, 50, 50, 50]);
  const later = Array.from({ length: 5 }, poll);
  expect(later.map((batches) => [batches.length, batches[0][0]])).toEqual(
    Array(5).fill([2, "shared"]),
  );
  expect(new Set(later.flat(2)).size).toBe(300);
});
