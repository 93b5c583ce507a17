/** What a stroke does to a map, with each tool. A finger, a mouse and the keys all make strokes. */

import {
  KINDS,
  type Kind,
  type MapFile,
  type Side,
  type TerrainKind,
} from "../../../../generated/wire";
import { minus, type Point, plus, scaled } from "../../../../geometry/points";
import { otherSide } from "../../../../match/state";
import { shapesOf, type Thickness } from "./brushes";
import { opposite, twinOf, withTwins } from "./mirror";
import {
  figureAt,
  figuresOf,
  type Piece,
  pieceAt,
  spotFor,
  withFigureAt,
  withoutPieces,
  withShapeMoved,
  withUnit,
} from "./pieces";
import { rubbed } from "./rubber";

export const TERRAIN_TOOLS = ["water", "tree", "rock", "ridge", "ruin", "bridge"] as const;
export const UNIT_TOOLS = ["soldier", "tank", "jet", "boat"] as const;
export type Tool = TerrainKind | Kind | "move" | "rubber";

/** The tool in hand, and how it is set. */
export interface Toolbox {
  readonly tool: Tool;
  readonly thickness: Thickness;
  readonly side: Side;
  /** Whatever is done is also done opposite, for the other side. */
  readonly mirror: boolean;
}

export interface Stroke {
  /** In squares. One point alone is a tap. */
  readonly trail: readonly [Point, ...Point[]];
  /** What the tool caught hold of at the first point. */
  readonly held?: Piece;
}

export function isUnitTool(tool: Tool): tool is Kind {
  return tool in KINDS;
}

/** The start of a stroke. `reach` is how many squares the pointer may miss a piece by. */
export function strokeAt(map: MapFile, tool: Tool, at: Point, reach: number): Stroke {
  if (tool === "move" || tool === "rubber") return { trail: [at], held: pieceAt(map, at, reach) };
  // A smaller reach, so that one unit can be placed close beside another.
  return { trail: [at], held: isUnitTool(tool) ? figureAt(map, at, reach / 3) : undefined };
}

export function applyStroke(map: MapFile, toolbox: Toolbox, { trail, held }: Stroke): MapFile {
  const { tool, thickness, side, mirror } = toolbox;
  const [end, tapped] = [trail.at(-1) as Point, trail.length === 1];
  const twin = mirror && held ? twinOf(map, held) : undefined;
  if (tool === "rubber") {
    if (tapped) return withoutPieces(map, [held ?? [], twin ?? []].flat());
    const trails = mirror ? [trail, trail.map((at) => opposite(at, map.size))] : [trail];
    return trails.reduce((result, each) => rubbed(result, each, thickness), map);
  }
  if (held) return tapped ? map : dragged(map, held, twin, minus(end, trail[0]));
  if (tool === "move") return map;
  if (isUnitTool(tool)) {
    const at = spotFor(end, KINDS[tool].radius, map.size);
    const placed = withUnit(map, tool, side, at);
    return mirror ? withUnit(placed, tool, otherSide(side), opposite(at, map.size)) : placed;
  }
  const shapes = shapesOf(tool, thickness, trail, map);
  return { ...map, terrain: [...map.terrain, ...(mirror ? withTwins(shapes, map.size) : shapes)] };
}

function dragged(map: MapFile, held: Piece, twin: Piece | undefined, by: Point): MapFile {
  const figure = figuresOf(map).find(
    ({ list, index }) => list === held.list && index === held.index,
  );
  if (!figure) {
    const moved = withShapeMoved(map, held.index, by);
    return twin ? withShapeMoved(moved, twin.index, scaled(by, -1)) : moved;
  }
  const at = spotFor(plus(figure.at, by), figure.radius, map.size);
  const moved = withFigureAt(map, held, at);
  return twin ? withFigureAt(moved, twin, opposite(at, map.size)) : moved;
}
