/** The maps that the server has. */

import { fetchWithRetry } from "../../api/http";
import { useAsyncValue } from "../../ui";
import type { SheetMap } from "./art";

export function useMapList() {
  return useAsyncValue(async (signal) => {
    return (await fetchWithRetry<{ maps: { id: string; name: string }[] }>("maps", signal)).maps;
  }, []);
}

export function useMap(id: string) {
  return useAsyncValue((signal) => fetchWithRetry<SheetMap>(`maps/${id}`, signal), [id]).value;
}
