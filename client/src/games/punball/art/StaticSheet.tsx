import type { ComponentChildren } from "preact";
import { Armies, openingPosition, type Position } from "./armies";
import type { SheetMap } from "./map";
import { MARGIN, Paper } from "./paper";
import { Terrain } from "./terrain";

export interface StillProps {
  readonly map: SheetMap;
  /** The opening position by default. */
  readonly position?: Position;
  /** What a screen reader is told. Without it the picture is decoration. */
  readonly label?: string;
  /** Drawn over the terrain and under the armies. */
  readonly children?: ComponentChildren;
  /** Drawn over everything. */
  readonly over?: ComponentChildren;
}

/** A whole sheet, standing still. */
export function Still({ map, position, label, children, over }: StillProps) {
  const [width, height] = map.size;
  return (
    <svg
      viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Paper size={map.size} />
      <Terrain map={map} turn={0} />
      {children}
      <Armies map={map} position={position ?? openingPosition(map)} turn={0} />
      {over}
    </svg>
  );
}
