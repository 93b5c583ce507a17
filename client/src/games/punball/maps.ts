/** Hooks that load the server's maps. */

import { useAsyncValue } from "../../ui";
import { useFetched } from "./pages/Fetching";
import { getMap, getMapList } from "./routes";

export function useMapIds() {
  return useFetched(async () => (await getMapList()).maps.map(({ id }) => id), []);
}

export function useMap(id: string) {
  return useAsyncValue((signal) => getMap(id, signal), [id]).value;
}
