import { expect, test } from "vitest";
import { match, party } from "./test-parties";
import { gridFor, nextTiles, type Tile } from "./wall";

const rooms = (tiles: readonly Tile[]) => tiles.map(({ match }) => match.room);
const playing = (ids: string, rooms: string[], now: number) =>
  party(ids, { now, matches: rooms.map((room) => match(room)) });

test("miniatures go to the best placed, and stay where they are until their result is seen", () => {
  const shown = nextTiles(playing("abcdefgh", ["gh", "eb", "fa", "cd"], 0), [], 3);
  expect(rooms(shown)).toEqual(["fa", "eb", "cd"]);

  const later = (now: number) => playing("cdbeghaf", ["gh", "eb", "cd"], now);
  const ended = nextTiles(later(60_000), shown, 3);
  expect(rooms(nextTiles(later(62_000), ended, 3))).toEqual(["fa", "eb", "cd"]);
  expect(rooms(nextTiles(later(63_000), ended, 3))).toEqual(["gh", "eb", "cd"]);
});

test("the grid has a cell for each of up to ten matches", () => {
  for (let matches = 0; matches <= 50; matches++) {
    const [columns, rows] = gridFor(matches);
    expect(columns * rows).toBeGreaterThanOrEqual(Math.min(matches, 10));
    expect(columns * rows).toBeLessThanOrEqual(10);
  }
});
