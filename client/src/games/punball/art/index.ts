/** The sheet's drawings, as SVG in sheet coordinates: one unit is one square. */

export { Armies, passengersOf } from "./armies";
export type { SheetMap } from "./map";
export { Marks, Scribble, StrokeMark } from "./marks";
export { MARGIN, Paper } from "./paper";
export { StaticSheet } from "./StaticSheet";
export { TerrainDrawing } from "./terrain";
export { BaseFigure, UnitFigure } from "./unit";
export { type QuarterTurns, upright } from "./upright";
