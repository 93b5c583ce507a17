/** What is on the sheet, what was done to it, and what is wrong with it, in a player's words. */

import { type MapFault, type MapFile, MOST_UNITS_A_SIDE } from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import { m } from "../../../messages";
import { placeName } from "../words";
import type { Piece } from "./edits/pieces";
import { isUnitTool, type Stroke, type Toolbox } from "./edits/tools";
import type { Limit } from "./edits/whole-map";

/** "blue tank", "red base" or "water". */
export function pieceName(map: MapFile, { list, index }: Piece): string {
  const [unit, shape] = [map.units[index], map.terrain[index]];
  if (list === "units" && unit) return m.editor.piece.figure(unit);
  if (list === "terrain" && shape) return m.editor.piece.terrain(shape);
  return m.editor.piece.figure({ kind: "base", side: index });
}

/** What a stroke did to `before`. */
export function strokeWords(before: MapFile, toolbox: Toolbox, { trail, held }: Stroke): string {
  const [{ tool, side }, words] = [toolbox, m.editor.did];
  const [place, what] = [placeName(trail.at(-1) as Point), held && pieceName(before, held)];
  if (tool === "rubber")
    return what && trail.length === 1 ? words.removed({ what }) : words.rubbed();
  if (what) return words.moved({ what, place });
  if (isUnitTool(tool))
    return words.placed({ what: m.editor.piece.figure({ kind: tool, side }), place });
  return words.drew({ what: m.editor.piece.terrain({ kind: tool }) });
}

export function limitWords(limit: Limit): string {
  const words = m.editor.note;
  return limit === "army" ? words.armyFull({ most: MOST_UNITS_A_SIDE }) : words.sheetFull();
}

/** Unlike the server's own words for a fault, these name no place in the file and no id. */
export function describeFault({ reason, params = {} }: MapFault, unit?: MapFile["units"][number]) {
  const words = m.editor.fault;
  const what = unit ? m.editor.piece.figure(unit) : "";
  const [side, count, most] = [Number(params.side), Number(params.count), Number(params.most)];
  switch (reason) {
    case "unit_in_water":
      return words.inWater({ what });
    case "boat_on_land":
      return words.onLand({ what });
    case "unit_off_sheet":
      return words.offSheet({ what });
    case "unit_overlaps":
      return words.overlaps({ what, obstacle: params.obstacle ?? "" });
    case "units_overlap":
      return words.crowded({ what });
    case "bases_overlap":
      return words.basesOverlap();
    case "army_size":
      return count ? words.armyTooLarge({ side, count, most }) : words.noArmy({ side });
    case "only_boats":
      return words.onlyBoats({ side });
    case "polygon_crosses":
      return words.tangled();
    case "too_many_shapes":
    case "too_many_vertices":
    case "file_too_large":
      return words.tooMuchTerrain();
    case "map_name_length":
      return words.noName();
    default:
      return words.other();
  }
}

export interface Fault {
  readonly text: string;
  /** Where to mark it, if it has a place. */
  readonly at?: Point;
}

/** A unit that stands in two overlapping woods is one fault to a player. */
export function faultsOf(map: MapFile, faults: readonly MapFault[]): Fault[] {
  const worded = faults.map((fault): Fault => {
    const index = /^units\[(\d+)\]/.exec(fault.path)?.[1];
    return {
      at: fault.at,
      get text() {
        return describeFault(fault, map.units[Number(index)]);
      },
    };
  });
  return [...new Map(worded.map((fault) => [`${fault.text} ${fault.at}`, fault])).values()];
}
