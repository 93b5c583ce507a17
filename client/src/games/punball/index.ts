import type { PunballState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { m } from "../../messages";
import { lazy } from "../../ui";
import { picture } from "./art/picture";
import { editorPages, MenuExtras } from "./editor";
import { caption, describeMatch, explain } from "./match-words";
import { HomeButtons, HomeFooter, HomeLinks } from "./pages/HomeLinks";
import { HomePicture } from "./pages/HomePicture";
import { Thumbnail } from "./pages/Miniature";
import { PersonalBests } from "./pages/PersonalBests";
import { FirstLesson, isNewcomer } from "./practice/FirstLesson";
import { ResultDetails } from "./ResultDetails";
import {
  describeOptions,
  isSolo,
  optionsForMode,
  optionsOf,
  optionsToRemember,
  usualOptions,
} from "./rules/options";
import { retirement } from "./run/retirement";
import { LengthChoice, StrengthMenu } from "./skirmish/Choices";
import { noteStarted } from "./skirmish/rotation";
import { challenge, soloPages, TodaysSheet } from "./solo";
import { Army } from "./view/Army";
import { Tally } from "./view/Tally";
import { View } from "./view/View";
import { describe, nameAction, summarize } from "./words";

export default {
  title: "Punball",
  get blurb() {
    return m.punball.card.blurb();
  },
  get quickMatchBlurb() {
    return m.punball.card.quickMatchBlurb();
  },
  get setUpLabel() {
    return m.punball.card.chooseMap();
  },
  HomeHeadline: TodaysSheet,
  HomePicture,
  HomeChoice: LengthChoice,
  BotChoice: StrengthMenu,
  HomeButtons,
  HomeLinks,
  HomeFooter,
  HomeRecords: PersonalBests,
  Thumbnail,
  describeOptions,
  usualOptions,
  SetUp: lazy(async () => (await import("./pages/SetUp")).SetUp),
  optionsToRemember,
  isSolo,
  optionsForMode,
  optionsOf,
  onStarted: noteStarted,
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
  ResultDetails,
  MenuExtras,
  challenge,
  retirement,
  caption,
  describeMatch,
  explain,
  describe,
  summarize,
  nameAction,
  picture,
} satisfies GameModule<PunballState>;
