/** The sheet's drawings, as SVG in sheet coordinates: a length of 1 is one square. */

export { Armies } from "./armies";
export { Marks, Scribble, StrokeMark } from "./marks";
export { MARGIN, Paper, paperSize, paperViewBox } from "./paper";
export { StaticSheet } from "./StaticSheet";
export { TerrainDrawing } from "./terrain";
export { UnitIcon } from "./UnitIcon";
export { BaseFigure, UnitFigure } from "./unit";
