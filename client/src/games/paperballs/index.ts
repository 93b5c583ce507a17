import type { PaperballsState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { m } from "../../messages";
import { lazy } from "../../ui";
import { Army } from "./Army";
import { HomePicture } from "./HomePicture";
import { picture } from "./picture";
import { taught } from "./storage";
import { Tally } from "./Tally";
import { Thumbnail } from "./Thumbnail";
import { View } from "./View";
import { caption, describe, describeOptions, explain, summarize } from "./words";

export default {
  get title() {
    return m.paperballs.title();
  },
  get blurb() {
    return m.paperballs.blurb();
  },
  get quickMatchBlurb() {
    return m.paperballs.quickMatchBlurb();
  },
  get setUpLabel() {
    return m.paperballs.setUpLabel();
  },
  HomePicture,
  Thumbnail,
  describeOptions,
  SetUp: lazy(async () => (await import("./SetUp")).SetUp),
  Rules: lazy(async () => (await import("./Rules")).Rules),
  hasMap: false,
  View,
  Tally,
  Army,
  Lesson: lazy(async () => (await import("./Lesson")).Lesson),
  isNewcomer: () => !taught.value,
  caption,
  explain,
  describe,
  summarize,
  nameAction: () => m.paperballs.yourMove(),
  picture,
} satisfies GameModule<PaperballsState>;
