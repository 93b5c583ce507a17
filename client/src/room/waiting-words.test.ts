import { expect, test } from "vitest";
import { waitingWords } from "./waiting-words";

const game = { nameAction: () => "Your stroke" };
const [strike, resign, rename] = [{ do: "strike" }, { do: "resign" }, { do: "name" }];

test.each([
  [[], ""],
  [[resign], "Your resignation is on its way…"],
  [[{ do: "rematch" }], "Your rematch request is on its way…"],
  [[{ do: "rematch", withdraw: true }], "Your withdrawal is on its way…"],
  [[rename, rename], "Your new name is on its way…"],
  [
    [strike, rename, resign],
    "Your stroke is on its way… Your new name is on its way… One more is too.",
  ],
])("%j is told as %j", (waiting, words) => {
  expect(waitingWords(game, waiting).join(" ")).toBe(words);
});
