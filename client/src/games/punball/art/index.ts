/** The sheet's drawings, as SVG in sheet coordinates: one unit is one square. */

export { Armies, passengersOf } from "./armies";
export type { SheetMap } from "./map";
export { Marks, Scribble, Stroke } from "./marks";
export { MARGIN, Paper } from "./paper";
export { Still } from "./StaticSheet";
export { Terrain } from "./terrain";
export { Base, Unit } from "./unit";
export { type Turn, upright } from "./upright";
