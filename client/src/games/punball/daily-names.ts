import { entryIn, m } from "../../messages";

/** A daily sheet's name in the player's language. One that is newer than this page stays as it is. */
export function dailySheetName(mapName: string): string {
  return entryIn(m.dailySheets.names, mapName.toLowerCase().replaceAll(" ", "-"))?.() ?? mapName;
}
