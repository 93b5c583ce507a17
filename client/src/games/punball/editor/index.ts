/** What the rest of Punball knows of the editor and of shared maps. */

import type { ComponentType } from "preact";
import type { PunballState } from "../../../generated/wire";
import type { GamePages, MenuExtrasProps } from "../../../match/game-module";

export const editorPages: GamePages = {};

export const MenuExtras: ComponentType<MenuExtrasProps<PunballState>> | undefined = undefined;
