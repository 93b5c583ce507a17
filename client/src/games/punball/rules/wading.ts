/** Whether a boat is near enough to the shore for a passenger to wade there. It is only a hint. */

import { type MapFile, type TerrainKind, WADING_REACH } from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import { circlePoints } from "../../../geometry/polygons";
import { Region } from "../../../geometry/region";
import { tabulate } from "../../../lib/lists";

const DIRECTIONS = 72;
const RINGS = 8;
const CIRCLE_CORNERS = 48;

export class Shores {
  private readonly water: Region;
  private readonly bridges: Region;

  constructor(private readonly map: MapFile) {
    this.water = regionOf(map, "water");
    this.bridges = regionOf(map, "bridge");
  }

  inReachOf(boat: Point): boolean {
    const radii = tabulate(RINGS + 1, (ring) => (WADING_REACH * ring) / RINGS);
    return radii.some((radius) =>
      circlePoints(boat, radius, DIRECTIONS).some((at) => this.isDry(at)),
    );
  }

  private isDry(at: Point): boolean {
    const [[x, y], [width, height]] = [at, this.map.size];
    // The region reads a point on its rim either way, so the sheet's very edge is left out.
    const onSheet = Math.min(x, y, width - x, height - y) > 0.1;
    return onSheet && (!this.water.contains(at) || this.bridges.contains(at));
  }
}

function regionOf({ terrain }: MapFile, wanted: TerrainKind): Region {
  const outlines = terrain
    .filter(({ kind }) => kind === wanted)
    .map(({ circle, polygon = [] }) =>
      circle ? circlePoints([circle[0], circle[1]], circle[2], CIRCLE_CORNERS) : polygon,
    );
  return new Region(outlines);
}
