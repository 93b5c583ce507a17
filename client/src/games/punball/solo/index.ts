/** What the rest of Punball knows of missions and the daily sheet. */

import type { GamePages } from "../../../match/game-module";

export { challenge } from "./challenge";

export const soloPages: GamePages = {};
