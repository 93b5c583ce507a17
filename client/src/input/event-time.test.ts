import { expect, test } from "vitest";
import { eventTime } from "./event-time";

test("an event that is heard late keeps its own time", () => {
  expect(eventTime({ timeStamp: 4200 }, 5000)).toBe(4200);
});

test.each([0, Number.NaN, 1_798_000_000_000])("a time stamp of %d is not believed", (timeStamp) => {
  expect(eventTime({ timeStamp }, 5000)).toBe(5000);
});
