import type { PunballState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { picture } from "./art/picture";
import { HomePicture } from "./pages/HomePicture";
import { Rules } from "./pages/Rules";
import { optionsToRemember, SetUp } from "./pages/SetUp";
import { RunSummary } from "./run/RunSummary";
import { Tally } from "./view/Tally";
import { View } from "./view/View";
import { caption, describe, explain } from "./words";

export default {
  title: "Punball",
  blurb: "The pencil war: pull back, time it, let fly.",
  hasMap: true,
  HomePicture,
  View,
  Tally,
  SetUp,
  optionsToRemember,
  Rules,
  ResultDetails: RunSummary,
  caption,
  explain,
  describe,
  picture,
} satisfies GameModule<PunballState>;
