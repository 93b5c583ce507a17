import { afterEach, expect, test, vi } from "vitest";
import { tabulate } from "../../../lib/lists";
import { dayName } from "./date-words";
import { addDays, endsEverywhere, isDate, isDateSomewhere, lastEnded, localDate } from "./dates";

const HOUR = 3_600_000;
const at = Date.parse;

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Pacific/Kiritimati", "2027-02-01"],
  ["Asia/Kathmandu", "2027-01-31"],
  ["Etc/GMT+12", "2027-01-30"],
])("at one moment, the date in %s is %s", (zone, date) => {
  vi.stubEnv("TZ", zone);
  expect(localDate(at("2027-01-31T11:00Z"))).toBe(date);
  expect(dayName("2027-01-31", "full")).toContain("Sunday");
});

// In Havana and Santiago the clocks change at midnight itself, and Lord Howe's by half an hour.
test.each(["Europe/London", "America/Havana", "America/Santiago", "Australia/Lord_Howe"])(
  "daylight saving in %s repeats no day and skips none",
  (zone) => {
    vi.stubEnv("TZ", zone);
    const times = tabulate(365 * 48, (half) => at("2027-01-01T12:00Z") + (half * HOUR) / 2);
    expect(new Set(times.map((time) => new Date(time).getTimezoneOffset())).size).toBe(2);
    const days = times.map(localDate).filter((date, index, all) => date !== all[index - 1]);
    expect(days).toEqual(tabulate(366, (day) => addDays(days[0], day)));
  },
);

test("days are counted across months, years and a leap day", () => {
  expect([addDays("2026-12-31", 1), addDays("2028-03-01", -1)]).toEqual([
    "2027-01-01",
    "2028-02-29",
  ]);
});

test.each(["", "2027-1-31", "2027-02-29", "2027-13-01", "20270131", "2027-01-31T00", "today"])(
  "%j is not a date",
  (text) => expect(isDate(text)).toBe(false),
);

test("a date ends everywhere at noon UTC on the next day", () => {
  const noon = at("2027-02-01T12:00Z");
  expect(endsEverywhere("2027-01-31")).toBe(noon);
  expect([lastEnded(noon - 1), lastEnded(noon)]).toEqual(["2027-01-30", "2027-01-31"]);
});

test("a device's date is believed while it is the date somewhere", () => {
  const believed = (time: string) => isDateSomewhere("2027-01-31", at(time));
  expect(["2027-01-30T10:00Z", "2027-02-01T11:59Z"].map(believed)).toEqual([true, true]);
  expect(["2027-01-30T08:00Z", "2027-02-01T14:00Z"].map(believed)).toEqual([false, false]);
});
