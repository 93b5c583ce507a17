/** Hooks that load the server's maps. */

import { useAsyncValue } from "../../ui";
import { getMap, getMapList } from "./routes";

export function useMapList() {
  return useAsyncValue(async (signal) => (await getMapList(signal)).maps, []);
}

export function useMap(id: string) {
  return useAsyncValue((signal) => getMap(id, signal), [id]).value;
}
