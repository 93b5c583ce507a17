import type { PaperballsState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { HomePicture } from "./HomePicture";
import { picture } from "./picture";
import { Rules } from "./Rules";
import { SetUp } from "./SetUp";
import { Tally } from "./Tally";
import { View } from "./View";
import { caption, describe, explain } from "./words";

export default {
  title: "Paperballs",
  blurb: "Place crumpled balls, slide them into a line.",
  setUpLabel: "Choose a board",
  HomePicture,
  SetUp,
  Rules,
  hasMap: false,
  View,
  Tally,
  caption,
  explain,
  describe,
  picture,
} satisfies GameModule<PaperballsState>;
