import { expect, test } from "vitest";
import { type Contact, GestureRecognizer } from "./gesture-recognizer";

/** A recognizer, and the list of what it has reported. */
function surface(pressed?: "drags" | "pulls") {
  const heard: string[] = [];
  const screen = { scene: "first" };
  const drag = {
    immediate: pressed === "pulls",
    move: () => heard.push("move"),
    finish: () => heard.push("finish"),
    cancel: () => heard.push("cancel"),
  };
  const recognizer = new GestureRecognizer({
    scene: () => screen.scene,
    press: () => pressed && drag,
    tap: (at) => heard.push(`tap ${at}`),
    pan: (by) => heard.push(`pan ${by}`),
    zoom: (factor) => heard.push(`zoom ${factor}`),
  });
  return { recognizer, heard, screen };
}

const pointer =
  (id: number, device: string) =>
  (x: number, time = 0): Contact => ({ id, device, at: [x, 0], time });
const [finger, palm] = [pointer(1, "touch"), pointer(2, "touch")];
const [mouse, pen] = [pointer(3, "mouse"), pointer(4, "pen")];

test.each([
  ["finger", finger, 10, ["tap 0,0"]],
  ["finger", finger, 11, ["move", "finish"]],
  ["mouse", mouse, 4, ["tap 0,0"]],
  ["mouse", mouse, 5, ["move", "finish"]],
])("a %s taps or drags, by how far it goes: case %#", (_, at, far, expected) => {
  const { recognizer, heard } = surface("drags");
  recognizer.down(at(0));
  recognizer.move(at(far));
  recognizer.up(at(far));
  expect(heard).toEqual(expected);
});

test("a pan that comes back to its start is no tap, and nor is a lift far from the press", () => {
  const { recognizer, heard } = surface();
  recognizer.down(finger(0));
  recognizer.move(finger(30));
  recognizer.move(finger(0));
  recognizer.up(finger(0));
  recognizer.down(finger(0));
  recognizer.up(finger(30));
  expect(heard).toEqual(["pan 30,0", "pan -30,0"]);
});

test("a second finger cancels a drag for good, and the two pinch", () => {
  const { recognizer, heard } = surface("pulls");
  recognizer.down(finger(0));
  recognizer.down(palm(50));
  recognizer.move(palm(100));
  recognizer.up(palm(100));
  recognizer.up(finger(0));
  expect(heard).toEqual(["cancel", "pan 25,0", "zoom 2"]);
});

test.each([
  [undefined, []],
  ["pulls", ["cancel"]],
] as const)("a press from before the screen changed means nothing: %s", (pressed, expected) => {
  const { recognizer, heard, screen } = surface(pressed);
  recognizer.down(finger(0));
  screen.scene = "second";
  recognizer.up(finger(0));
  expect(heard).toEqual(expected);
});

test("a second tap means nothing, but may go on to be a drag", () => {
  const { recognizer, heard } = surface("drags");
  recognizer.down(finger(0), true);
  recognizer.up(finger(0));
  expect(heard).toEqual([]);
  recognizer.down(finger(0), true);
  recognizer.move(finger(40));
  recognizer.up(finger(40));
  expect(heard).toEqual(["move", "finish"]);
});

test("a pointer that is forgotten is cancelled once, and its lift is ignored", () => {
  const { recognizer, heard } = surface("pulls");
  recognizer.down(mouse(0));
  recognizer.forget(({ device }) => device === "touch");
  expect(heard).toEqual([]);
  recognizer.forget();
  recognizer.forget();
  recognizer.up(mouse(90));
  expect(heard).toEqual(["cancel"]);
});

test("a palm neither cancels a pen nor pulls, however long the pen is held", () => {
  const { recognizer, heard } = surface("pulls");
  recognizer.down(pen(0));
  recognizer.down(palm(80, 5000));
  recognizer.move(palm(160, 5100));
  recognizer.up(palm(160, 5200));
  recognizer.up(pen(90, 5300));
  expect(heard).toEqual(["finish"]);
});

test("touches are ignored while a pen hovers and just after, and then count again", () => {
  const { recognizer, heard } = surface();
  recognizer.move(pen(0, 100));
  for (const time of [150, 900, 1200]) {
    recognizer.down(finger(time, time));
    recognizer.up(finger(time, time + 50));
  }
  expect(heard).toEqual(["tap 1200,0"]);
});

test("a palm that landed before its pen came near is dropped", () => {
  const { recognizer, heard } = surface("pulls");
  recognizer.down(palm(0));
  recognizer.move(pen(50));
  recognizer.down(pen(50));
  recognizer.up(palm(90));
  recognizer.up(pen(150));
  expect(heard).toEqual(["cancel", "finish"]);
});
