import { expect, test } from "vitest";
import { chooseLanguage } from "../messages/language";
import { withTranslatedNames } from "./words";

test("no two entrants come to have one name", async () => {
  await chooseLanguage("es");
  const entrants = ["Brave Otter", "nutria valiente", "Brave Fox"].map((name) => ({ name }));
  const names = withTranslatedNames({ entrants }).entrants.map(({ name }) => name);
  expect(names).toEqual(["Brave Otter", "nutria valiente", "Zorro Valiente"]);
});
