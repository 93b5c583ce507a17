import { playRecipe, type Recipe } from "./audio";
import { knock, mix, scratch, tune } from "./synth";

const RECIPES = {
  tap: () => knock(45, 620, 0.2),
  stroke: () => scratch(300, 1, 0.9),
  slide: () => scratch(380, 1, 0.35),
  scribble: () => scratch(520, 7, 0.9),
  thud: () =>
    mix(160, [
      [0, knock(160, 190, 0.45)],
      [0, scratch(40, 1, 0.6)],
    ]),
  refused: () => tune([233, 196], 90),
  // Unlike the ticks of a wind-up, since a player may be timing one by ear.
  hurry: () => tune([988, 988, 988], 55),
  doodle: () => scratch(200, 3, 0.35),
  turn: () => tune([587, 784], 100),
  win: () => tune([523, 659, 784, 1047], 120),
  lose: () => tune([392, 330, 262], 190),
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof RECIPES;

export function play(name: Sound): void {
  playRecipe(RECIPES[name]);
}
