/** The maps that the server has. */

import { insist } from "../../api/http";
import { useLoaded } from "../../ui";
import type { SheetMap } from "./art";

export function useMapList() {
  return useLoaded(async (signal) => {
    return (await insist<{ maps: { id: string; name: string }[] }>("maps", signal)).maps;
  }, []);
}

export function useMap(id: string) {
  return useLoaded((signal) => insist<SheetMap>(`maps/${id}`, signal), [id]).value;
}
