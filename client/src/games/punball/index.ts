import type { PunballState } from "../../generated/wire";
import type { GameModule } from "../game";
import { picture } from "./art/picture";
import { Cover } from "./pages/Cover";
import { Rules } from "./pages/Rules";
import { lasting, SetUp } from "./pages/SetUp";
import { Ending } from "./run/Ending";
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
