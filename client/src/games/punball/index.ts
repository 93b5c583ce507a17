import type { PunballState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { m } from "../../messages";
import { lazy } from "../../ui";
import { picture } from "./art/picture";
import { editorPages, MenuExtras } from "./editor";
import { HomeFooter, HomeLinks } from "./pages/HomeLinks";
import { HomePicture } from "./pages/HomePicture";
import { Thumbnail } from "./pages/Miniature";
import { FirstLesson, isNewcomer } from "./practice/FirstLesson";
import { describeOptions, optionsForMode, optionsToRemember } from "./rules/options";
import { RunSummary } from "./run/RunSummary";
import { retirement } from "./run/retirement";
import { soloPages } from "./solo";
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
  SetUp: lazy(async () => (await import("./pages/SetUp")).SetUp),
  optionsToRemember,
  optionsForMode,
  Rules: lazy(async () => (await import("./pages/Rules")).Rules),
  pages: {
    practice: lazy(async () => (await import("./practice/PracticePage")).PracticePage),
    leaderboard: lazy(async () => (await import("./run/Leaderboard")).Leaderboard),
    ...soloPages,
    ...editorPages,
  },
  hasMap: true,
  View,
  Tally,
  Army,
  Lesson: FirstLesson,
  isNewcomer,
  ResultDetails: RunSummary,
  MenuExtras,
  retirement,
  caption,
  explain,
  describe,
  summarize,
  nameAction,
  picture,
} satisfies GameModule<PunballState>;
