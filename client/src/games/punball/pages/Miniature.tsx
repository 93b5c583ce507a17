/**
 * A sheet the size of a stamp. The full drawing has hundreds of elements whose detail would be lost,
 * so this has one path for each kind of terrain and two for each army.
 */

import { useId, useMemo } from "preact/hooks";
import type { MapFile, PunballState, TerrainKind, Unit } from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import { boxOf } from "../../../geometry/polygons";
import { Region } from "../../../geometry/region";
import { tabulate } from "../../../lib/lists";
import type { ThumbnailProps } from "../../../match/game-module";
import { disc, GRAPHITE, GRID, PAPER, polygon, SIDE_COLOURS } from "../../../pencil";

/** In drawing order: each is drawn over those before it. */
const FILLS: Record<TerrainKind, string> = {
  water: "#b3cfee",
  bridge: "#e6cfa6",
  ridge: "#b9b5aa",
  ruin: "#e6c3b6",
  rock: "#cfccc2",
  tree: "#c3c9ae",
};

/** Marks are sized in these parts of the sheet's longer side, so that they show on any map. */
const PARTS = 42;
const GRID_PARTS = 3;

/** A flag on a keep, around its centre. */
// biome-ignore format: one shape to a line
const BASE: readonly Point[] = [
  [-1.4, 1.2], [-1.4, -0.8], [-0.2, -0.8], [-0.2, -2.6], [1.4, -2], [0.2, -1.5], [0.2, -0.8], [1.4, -0.8], [1.4, 1.2],
];

type Scene = Pick<MapFile, "size" | "terrain"> & {
  readonly bases: readonly Point[];
  readonly units: readonly Unit[];
};

interface Props {
  readonly map: Scene;
  /** The map's own opening deployment by default. */
  readonly units?: readonly Unit[];
}

export function Miniature({ map, units = map.units }: Props) {
  const [width, height] = map.size;
  const part = Math.max(width, height) / PARTS;
  const ground = useMemo(() => <Ground map={map} part={part} />, [map]);
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {ground}
      {map.bases.map(([x, y], side) => {
        const army = units.filter((unit) => unit.side === side && !unit.aboard);
        const dots = army.map(({ at, kind }) => disc(at, part * (kind === "soldier" ? 0.5 : 0.75)));
        return (
          <g key={side} fill={SIDE_COLOURS[side]}>
            <path d={polygon(BASE.map(([across, down]) => [x + across * part, y + down * part]))} />
            <path d={dots.join("")} />
          </g>
        );
      })}
    </svg>
  );
}

function Ground({ map, part }: { map: Scene; part: number }) {
  const [width, height] = map.size;
  const clip = useId();
  const gap = GRID_PARTS * part;
  const grid = [
    ...tabulate(Math.ceil(width / gap), (x) => `M${x * gap} 0v${height}`),
    ...tabulate(Math.ceil(height / gap), (y) => `M0 ${y * gap}h${width}`),
  ];
  // Painting each fill over its own stroke hides the seams where shapes overlap.
  return (
    <g clip-path={`url(#${clip})`}>
      <clipPath id={clip}>
        <rect width={width} height={height} />
      </clipPath>
      <rect width={width} height={height} fill={PAPER} />
      <path d={grid.join("")} stroke={GRID} stroke-opacity={0.3} stroke-width={0.15 * part} />
      <g stroke={GRAPHITE} stroke-width={0.45 * part} stroke-linejoin="round" paint-order="stroke">
        {Object.entries(FILLS).map(([kind, fill]) => (
          <path key={kind} d={outlines(map, kind)} fill={fill} />
        ))}
      </g>
    </g>
  );
}

function outlines({ terrain }: Scene, kind: string): string {
  const shapes = terrain.filter((shape) => shape.kind === kind);
  const { rings } = new Region(shapes.flatMap((shape) => (shape.polygon ? [shape.polygon] : [])));
  const discs = shapes.map(({ circle }) => (circle ? disc([circle[0], circle[1]], circle[2]) : ""));
  return [...rings.map(polygon), ...discs].join("");
}

/** A match as it stands, for its row in the inbox. Until the map comes, the paper is bare. */
export function Thumbnail({ state, map }: ThumbnailProps<PunballState>) {
  const units = Object.values(state.units);
  const { right, bottom } = boxOf(units.map(({ at }) => at));
  const bare: Scene = { size: [right + 2, bottom + 2], terrain: [], bases: [], units };
  return <Miniature map={(map as MapFile | undefined) ?? bare} units={units} />;
}
