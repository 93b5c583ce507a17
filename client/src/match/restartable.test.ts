import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Restartable } from "./restartable";
import { turnsOf } from "./turns";

const OPENING = { names: ["", ""], status: "playing", turn: 0, turns: 0 };
const STRIKE = { do: "strike" };

/** A solo match after these states. Its actions wait in `sent` until a test answers them. */
function solo(...later) {
  const states = [OPENING, ...later.map((changes) => ({ ...OPENING, ...changes }))];
  const steps = states.slice(1).map((after, seq) => ({ before: states[seq], after, events: [] }));
  const sent = [];
  const live = {
    state: signal(states.at(-1)),
    steps: signal(steps),
    hasHistory: signal(true),
    waiting: signal([]),
    act: (action) => new Promise((answer) => sent.push({ ...action, answer })),
  };
  const { match, restart } = new Restartable(live);
  return { live, match, restart, sent, names: () => sent.map((action) => action.do) };
}

test("a solo game's turns end where its count rises", () => {
  const { live } = solo({ streak: true }, { turns: 1 }, { turns: 2 });
  expect(turnsOf(live.steps.value).map(({ steps }) => steps.length)).toEqual([2, 1]);
});

test("the opening is back at once, and an action taken in it follows the rematch", async () => {
  const { live, match, restart, sent, names } = solo({ turns: 1 });
  restart();
  restart();
  live.state.value = { ...OPENING, status: "over" };
  expect([match.state.value, match.steps.value]).toEqual([OPENING, []]);
  match.act(STRIKE);
  expect([match.pending.value, names()]).toEqual([STRIKE, ["resign", "rematch"]]);

  live.state.value = { ...OPENING };
  sent[1].answer({ ok: true });
  await vi.waitFor(() => expect(names()).toEqual(["resign", "rematch", "strike"]));
  expect(match.state.value).toBe(live.state.value);
});

test("a try that is over needs no resignation, and one that is untouched no restart", () => {
  const [over, untouched] = [solo({ status: "over" }), solo()];
  over.restart();
  untouched.restart();
  expect([over.names(), untouched.names()]).toEqual([["rematch"], []]);
});
