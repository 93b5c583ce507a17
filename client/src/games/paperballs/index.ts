import type { PaperballsState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { HomePicture, picture, Tally } from "./pictures";
import { Rules } from "./Rules";
import { SetUp } from "./SetUp";
import { View } from "./View";
import { caption, describe, explain } from "./words";

export default {
  title: "Paperballs",
  blurb: "Place crumpled balls, slide them into a line.",
  hasMap: false,
  HomePicture,
  View,
  Tally,
  SetUp,
  optionsToRemember: (options) => options,
  Rules,
  caption,
  explain,
  describe,
  picture,
} satisfies GameModule<PaperballsState>;
