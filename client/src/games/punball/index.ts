import type { PunballState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { m } from "../../messages";
import { picture } from "./art/picture";
import { HomeFooter, HomeLinks } from "./pages/HomeLinks";
import { HomePicture } from "./pages/HomePicture";
import { Thumbnail } from "./pages/Miniature";
import { Rules } from "./pages/Rules";
import { SetUp } from "./pages/SetUp";
import { FirstLesson, isNewcomer } from "./practice/FirstLesson";
import { PracticePage } from "./practice/PracticePage";
import { describeOptions, optionsForMode, optionsToRemember } from "./rules/options";
import { Leaderboard } from "./run/Leaderboard";
import { RunSummary } from "./run/RunSummary";
import { retirement } from "./run/retirement";
import { Army } from "./view/Army";
import { Tally } from "./view/Tally";
import { View } from "./view/View";
import { caption, describe, explain, nameAction, summarize } from "./words";

export default {
  title: "Punball",
  get blurb() {
    return m.punballSetUp.blurb();
  },
  get setUpLabel() {
    return m.punballSetUp.chooseMap();
  },
  HomePicture,
  HomeLinks,
  HomeFooter,
  Thumbnail,
  describeOptions,
  SetUp,
  optionsToRemember,
  optionsForMode,
  Rules,
  pages: { practice: PracticePage, leaderboard: Leaderboard },
  hasMap: true,
  View,
  Tally,
  Army,
  Lesson: FirstLesson,
  isNewcomer,
  ResultDetails: RunSummary,
  retirement,
  caption,
  explain,
  describe,
  summarize,
  nameAction,
  picture,
} satisfies GameModule<PunballState>;
