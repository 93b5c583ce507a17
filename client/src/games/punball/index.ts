import type { PunballState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { picture } from "./art/picture";
import { HomeFooter, HomeLinks } from "./pages/HomeLinks";
import { HomePicture } from "./pages/HomePicture";
import { Rules } from "./pages/Rules";
import { SetUp } from "./pages/SetUp";
import { FirstLesson, isNewcomer } from "./practice/FirstLesson";
import { PracticePage } from "./practice/PracticePage";
import { optionsForMode, optionsToRemember } from "./rules/options";
import { Leaderboard } from "./run/Leaderboard";
import { RunSummary } from "./run/RunSummary";
import { Tally } from "./view/Tally";
import { View } from "./view/View";
import { caption, describe, explain } from "./words";

export default {
  title: "Punball",
  blurb: "The pencil war: pull back, time it, let fly.",
  setUpLabel: "Choose a map",
  HomePicture,
  HomeLinks,
  HomeFooter,
  SetUp,
  optionsToRemember,
  optionsForMode,
  Rules,
  pages: { practice: PracticePage, leaderboard: Leaderboard },
  hasMap: true,
  View,
  Tally,
  Lesson: FirstLesson,
  isNewcomer,
  ResultDetails: RunSummary,
  caption,
  explain,
  describe,
  picture,
} satisfies GameModule<PunballState>;
