import type { ComponentChildren } from "preact";
import { Armies, type Deployment, openingDeployment } from "./armies";
import type { SheetMap } from "./map";
import { MARGIN, Paper } from "./paper";
import { TerrainDrawing } from "./terrain";

export interface Props {
  readonly map: SheetMap;
  /** The opening position by default. */
  readonly deployment?: Deployment;
  /** What a screen reader is told. Without it the picture is decoration. */
  readonly label?: string;
  /** Drawn over the terrain and under the armies. */
  readonly children?: ComponentChildren;
  /** Drawn over everything. */
  readonly over?: ComponentChildren;
}

/** A whole sheet, standing still. */
export function StaticSheet({ map, deployment, label, children, over }: Props) {
  const [width, height] = map.size;
  return (
    <svg
      viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Paper size={map.size} />
      <TerrainDrawing map={map} quarterTurns={0} />
      {children}
      <Armies map={map} deployment={deployment ?? openingDeployment(map)} quarterTurns={0} />
      {over}
    </svg>
  );
}
