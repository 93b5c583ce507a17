import { useId, useMemo } from "preact/hooks";
import type { MapFile } from "../../../../generated/wire";
import { SketchPen } from "../../../../pencil";
import type { QuarterTurns } from "../upright";
import { TerrainGeometry } from "./geometry";
import { TONES, type Tone } from "./layers";
import { drawMeadow } from "./meadow";
import { drawRuins } from "./ruins";
import { drawRidges, drawRocks } from "./stone";
import { drawTrees } from "./trees";
import { drawBridges, drawWater } from "./water";

/** In drawing order: each is drawn over those before it. */
const PAINTERS = [drawWater, drawBridges, drawRidges, drawRuins, drawRocks, drawTrees];

function terrainPaths(map: MapFile, quarterTurns: QuarterTurns): { tone: Tone; d: string }[] {
  const geometry = new TerrainGeometry(map, quarterTurns);
  const occupied = [...map.bases, ...map.units.map(({ at }) => at)].map((at) =>
    geometry.toScreenAxes(at),
  );
  const layers = [
    ...drawMeadow(geometry, occupied, new SketchPen(map.name)),
    ...PAINTERS.flatMap((paint) => paint(geometry, new SketchPen(map.name, 0.022))),
  ];
  return layers.flatMap((layer) =>
    (Object.keys(TONES) as Tone[]).flatMap((tone) => {
      const d = layer[tone];
      return d ? [{ tone, d }] : [];
    }),
  );
}

/**
 * Cached by rotation, because with two players on one screen the sheet rotates after every turn.
 */
const pathCache = new WeakMap<MapFile, ReturnType<typeof terrainPaths>[]>();

function cachedPaths(map: MapFile, quarterTurns: QuarterTurns) {
  const byRotation = pathCache.get(map) ?? [];
  pathCache.set(map, byRotation);
  byRotation[quarterTurns] ??= terrainPaths(map, quarterTurns);
  return byRotation[quarterTurns];
}

interface Props {
  readonly map: MapFile;
  readonly quarterTurns: QuarterTurns;
}

/** The map's terrain. Its paths are computed once for each `map` and `quarterTurns`. */
export function TerrainDrawing({ map, quarterTurns }: Props) {
  const clip = useId();
  return useMemo(
    () => (
      <g clip-path={`url(#${clip})`}>
        <clipPath id={clip}>
          <rect width={map.size[0]} height={map.size[1]} />
        </clipPath>
        <g transform={`rotate(${-90 * quarterTurns})`}>
          {cachedPaths(map, quarterTurns).map(({ tone, d }, index) => (
            <path key={index} d={d} fill={TONES[tone].fill} fill-opacity={TONES[tone].opacity} />
          ))}
        </g>
      </g>
    ),
    [map, quarterTurns, clip],
  );
}
