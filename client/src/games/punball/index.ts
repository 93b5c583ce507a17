import type { PunballState } from "../../generated/wire";
import type { GameModule } from "../../match/game-module";
import { picture } from "./art/picture";
import { Cover } from "./pages/HomePicture";
import { Rules } from "./pages/Rules";
import { lasting, SetUp } from "./pages/SetUp";
import { Ending } from "./run/RunSummary";
import { Tally } from "./view/Tally";
import { View } from "./view/View";
import { caption, describe, explain } from "./words";

export default {
  title: "Punball",
  blurb: "The pencil war: pull back, time it, let fly.",
  hasSheet: true,
  Cover,
  View,
  Tally,
  SetUp,
  lasting,
  Rules,
  Ending,
  caption,
  explain,
  describe,
  picture,
} satisfies GameModule<PunballState>;
