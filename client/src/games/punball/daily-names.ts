import { m } from "../../messages";

/** A daily sheet's name in the player's language. One that is newer than this page stays as it is. */
export function dailySheetName(mapName: string): string {
  const names = new Map(Object.entries(m.dailySheets.names));
  return names.get(mapName.toLowerCase().replaceAll(" ", "-"))?.() ?? mapName;
}
