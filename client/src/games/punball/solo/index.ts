/** What the rest of Punball knows of missions and the daily sheet. */

import type { GamePages } from "../../../match/game-module";
import { backUpInHistory } from "../../../storage/history-backup";
import { lazy } from "../../../ui";
import { firstTries } from "../daily/records";
import { bests } from "../missions/progress";

export { TodaysSheet } from "../daily/TodaysSheet";
export { MissionsLink } from "../missions/MissionsLink";
export { challenge } from "./challenge";

const DailyPage = lazy(async () => (await import("../daily/DailyPage")).DailyPage);

export const soloPages: GamePages = {
  missions: lazy(async () => (await import("../missions/BookPage")).BookPage),
  "missions/*": lazy(async () => (await import("../missions/MissionPage")).MissionPage),
  daily: DailyPage,
  "daily/*": DailyPage,
};

backUpInHistory("unsavedSolo", [firstTries, bests]);
