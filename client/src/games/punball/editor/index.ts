/** What the rest of Punball knows of the editor and of shared maps. Each loads when it is opened. */

import type { GamePages } from "../../../match/game-module";
import { lazy } from "../../../ui";

export const editorPages: GamePages = {
  editor: lazy(async () => (await import("./EditorPage")).EditorPage),
  "m/*": lazy(async () => (await import("./SharedMapPage")).SharedMapPage),
};

export { TakeMap as MenuExtras } from "./TakeMap";
