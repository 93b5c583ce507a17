import { m } from "../../messages";

/** The map that a room gets unless another is chosen. */
export const USUAL_MAP = "two-bridges";

/** The name of one of the server's maps. A map that is newer than this page goes by its id. */
export function mapName(id: string): string {
  const names = new Map(Object.entries(m.punballSetUp.maps));
  return names.get(id.replaceAll("-", ""))?.() ?? id;
}
