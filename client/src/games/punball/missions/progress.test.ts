import { expect, test } from "vitest";
import { starsFor } from "../../../match/challenge";
import { nextToPlay } from "./book";
import { bests, noteWin, starsEarned } from "./progress";

test("par or better earns three stars, two more turns earn two, and any win earns one", () => {
  expect([3, 4, 5, 6, 7, 40].map((turns) => starsFor(turns, 4))).toEqual([3, 3, 2, 2, 1, 1]);
});

test("only a better result is kept, and a lower par takes no star away", () => {
  noteWin("ferry", 7, 4);
  noteWin("ferry", 4, 4);
  noteWin("ferry", 6, 4);
  noteWin("ferry", 4, 1);
  noteWin("gap", 5, 4);
  expect([bests.get("ferry"), starsEarned()]).toEqual([{ turns: 4, stars: 3 }, 5]);
});

test.each([
  ["0000", "0"],
  ["3010", "3"],
  ["3011", "1"],
  ["3321", "2"],
  ["3333", undefined],
])("with the stars %s, the mission to play next is number %s", (stars, id) => {
  const missions = [...stars].map((_, index) => ({ id: `${index}` }));
  expect(nextToPlay(missions, (id) => Number(stars[id]))?.id).toBe(id);
});
