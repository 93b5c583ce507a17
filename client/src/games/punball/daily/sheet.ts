import { DAILY_PREFIX, type MapFile } from "../../../generated/wire";
import { dailySheetName } from "../daily-names";
import { getMapOnce } from "../routes";

/** One date's sheet. */
export interface Sheet {
  readonly date: string;
  /** The map's id. */
  readonly id: string;
  readonly map: MapFile;
  readonly name: string;
  readonly par: number;
}

export async function fetchSheet(date: string): Promise<Sheet> {
  const id = DAILY_PREFIX + date;
  const map = await getMapOnce(id);
  return {
    date,
    id,
    map,
    par: map.par ?? 0,
    get name() {
      return dailySheetName(map.name);
    },
  };
}
