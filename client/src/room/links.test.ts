import { expect, test } from "vitest";
import { mendAddress, readSecrets } from "./links";

const ROOM = "r/abcdefghijk23456789m";
const SECRET = "0123456789abcdef0123456789abcdef";
const OTHER = "fedcba9876543210fedcba9876543210";

function open(address) {
  const [path, fragment = ""] = mendAddress(address).split("#");
  return { path, ...readSecrets(`#${fragment}`) };
}

const ENDINGS = [
  ".",
  ")",
  ").",
  ",",
  "!",
  "?",
  "_",
  "*",
  "/",
  "%22",
  "%3E",
  "%E3%80%82",
  "%",
  "%20hi",
];
const DAMAGE = [
  ...ENDINGS.map((ending) => [`followed by ${ending}`, (link) => link + ending]),
  ["followed by a query", (link) => `${link}?fbclid=IwAR0x`],
  ["followed by another field", (link) => `${link}&utm_source=chat`],
  ["with a query before its fragment", (link) => link.replace(/#|$/, "?fbclid=IwAR0x$&")],
  ["in capitals", (link) => link.toUpperCase()],
  ["with # as %23", (link) => link.replace("#", "%23")],
  ["with %23 after a query", (link) => link.replace("#", "?fbclid=x%23")],
  ["wholly encoded", (link) => link.replace(/[#=&]/g, encodeURIComponent)],
];

test.each(DAMAGE)("every kind of link opens when %s", (_, damage) => {
  expect(open(damage(ROOM))).toEqual({ path: ROOM, tokens: [] });
  expect(open(damage(`${ROOM}#invite=${SECRET}`))).toEqual({
    path: ROOM,
    tokens: [],
    invite: SECRET,
  });
  const { path, tokens, invite } = open(damage(`${ROOM}#seat=${SECRET}&invite=${OTHER}`));
  expect([path, tokens[0], invite]).toEqual([ROOM, SECRET, OTHER]);
});

test.each([SECRET.toUpperCase(), "Another-Client's_Token.v2.", `${SECRET}${OTHER}`, "a&b=c#d"])(
  "the token %s, which another client made, is also tried as it is",
  (token) => {
    expect(open(`${ROOM}#seat=${encodeURIComponent(token)}`).tokens).toContain(token);
  },
);

test("a private link that is cut off inside its invite still gives the seat, and no invite", () => {
  expect(open(`${ROOM}#seat=${SECRET}&invite=fedc`)).toEqual({ path: ROOM, tokens: [SECRET] });
});

test.each(["", "leaderboard?map=Old", "r/short", `${ROOM}x`])(
  "the address %j is left alone",
  (path) => {
    expect(mendAddress(path)).toBe(path);
  },
);
