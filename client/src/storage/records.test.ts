import { beforeEach, expect, test, vi } from "vitest";

const seat = { room: "room", side: 1, token: "token", invite: "code" };
let items: Record<string, string>;
let listeners: ((event: object) => void)[];

/** A fresh copy of the modules, over the same storage. */
async function openTab() {
  vi.resetModules();
  const modules = [
    import("./actions"),
    import("./seats"),
    import("./invites"),
    import("./positions"),
    import("./forget"),
  ];
  return Object.assign({}, ...(await Promise.all(modules)));
}

function tellTabs(name) {
  for (const listener of listeners) listener({ key: `punball:/${name}` });
}

beforeEach(() => {
  [items, listeners] = [{}, []];
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
  vi.stubGlobal("addEventListener", (type, each) => type === "storage" && listeners.push(each));
});

test("another tab's write arrives, and is not lost by a write made before it has", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.saveSeat(seat);
  tellTabs("seat/room/1");
  expect(second.seats()).toMatchObject([seat]);
  first.updateSeat(seat, { seenSeq: 3 });
  second.updateSeat(seat, { dismissedSeq: 4 });
  expect(second.seats()).toMatchObject([{ ...seat, seenSeq: 3, dismissedSeq: 4 }]);
});

test("an update does not bring back a seat that another tab has forgotten", async () => {
  const first = await openTab();
  first.saveSeat(seat);
  (await openTab()).forgetRoom("room");
  first.updateSeat(seat, { seenSeq: 3 });
  expect(Object.keys(items)).toEqual([]);
});

test("a refused token takes only its own seat, and gives a guest the invite back", async () => {
  const tab = await openTab();
  tab.saveSeat(seat);
  tab.forgetToken("room", "tok");
  expect(tab.seats()).toHaveLength(1);
  tab.forgetToken("room", "token");
  expect([tab.seats(), tab.heldInvite("room").codes]).toEqual([[], ["code"]]);
});

test("a result that was seen stays seen through a rename, but not a different result", async () => {
  const tab = await openTab();
  const state = { names: ["", ""], status: "over", result: { winner: 0 } };
  tab.saveSeat(seat);
  tab.savePosition("room", { seq: 5, state });
  tab.updateSeat(seat, { seenSeq: 5 });
  tab.savePosition("room", { seq: 6, state: { ...state, names: ["", "Bo"] } });
  tab.savePosition("room", { seq: 9, state: { ...state, result: { winner: 1 } } });
  expect(tab.seats()).toMatchObject([{ seenSeq: 6 }]);
});

test("positions and unused invites are bounded, and no seat is dropped for them", async () => {
  const tab = await openTab();
  tab.keepInvite("asked", "code");
  tab.markAsked("asked");
  for (let at = 0; at < 70; at++) {
    tab.saveSeat({ ...seat, room: `r${at}` });
    tab.savePosition(`r${at}`, { seq: 1, state: { names: ["", ""] } }, at);
    tab.keepInvite(`r${at}`, "code");
  }
  expect(
    [tab.seats(), tab.positionRecords.all(), tab.inviteRecords.all()].map((all) => all.length),
  ).toEqual([70, tab.MOST_POSITIONS, tab.MOST_INVITES]);
  expect([tab.knownPosition("r0"), tab.heldInvite("asked").asked]).toEqual([undefined, true]);
});

test("left-over actions of rooms with no seat go once they pile up, and no others do", async () => {
  const tab = await openTab();
  const queue = (room, id) =>
    tab.saveAction({ room, side: 1 }, { id, seq: 0, action: { do: "land" }, order: 1, ahead: 0 });
  const rooms = () => [...new Set(tab.actionRecords.all().map(({ room }) => room))].sort();
  tab.saveSeat(seat);
  queue(seat.room, "held");
  queue("open", "current");
  for (let n = 0; n < tab.MOST_WAITING; n++) queue("left", `left${n}`);
  tab.trimSeatlessActions("open");
  expect(rooms()).toEqual(["left", "open", "room"]);
  queue("left", "one more");
  tab.trimSeatlessActions("open");
  expect(rooms()).toEqual(["open", "room"]);
});
