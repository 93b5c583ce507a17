import type { ComponentChildren } from "preact";
import type { MapFile } from "../../../generated/wire";
import { Armies, type Deployment, openingDeployment } from "./armies";
import { Paper, paperViewBox } from "./paper";
import { TerrainDrawing } from "./terrain";

interface Props {
  readonly map: MapFile;
  /** The map's own opening deployment by default. */
  readonly deployment?: Deployment;
  /** What a screen reader is told. Without it the picture is decoration. */
  readonly label?: string;
  /** Drawn over the terrain and under the armies. */
  readonly children?: ComponentChildren;
  /** Drawn over everything. */
  readonly over?: ComponentChildren;
}

/** A whole sheet as one SVG, with no camera and no input. */
export function StaticSheet({ map, deployment, label, children, over }: Props) {
  return (
    <svg viewBox={paperViewBox(map.size)} role="img" aria-label={label} aria-hidden={!label}>
      <Paper size={map.size} />
      <TerrainDrawing map={map} quarterTurns={0} />
      {children}
      <Armies map={map} deployment={deployment ?? openingDeployment(map)} quarterTurns={0} />
      {over}
    </svg>
  );
}
