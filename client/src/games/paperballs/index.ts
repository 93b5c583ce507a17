import type { PaperballsState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { Cover, picture, Tally } from "./pictures";
import { Rules } from "./Rules";
import { SetUp } from "./SetUp";
import { View } from "./View";
import { caption, describe, explain } from "./words";

export default {
  title: "Paperballs",
  blurb: "Place crumpled balls, slide them into a line.",
  hasSheet: false,
  Cover,
  View,
  Tally,
  SetUp,
  lasting: (options) => options,
  Rules,
  caption,
  explain,
  describe,
  picture,
} satisfies GameModule<PaperballsState>;
