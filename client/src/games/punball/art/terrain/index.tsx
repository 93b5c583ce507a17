import { useId, useMemo } from "preact/hooks";
import { Hand } from "../../../../pencil";
import type { SheetMap } from "../map";
import type { Turn } from "../upright";
import { Survey } from "./geometry";
import { TONES, type Tone } from "./layers";
import { drawMeadow } from "./meadow";
import { drawRuins } from "./ruins";
import { drawRidges, drawRocks } from "./stone";
import { drawTrees } from "./trees";
import { drawBridges, drawWater } from "./water";

/** From the ground up. */
const PAINTERS = [drawWater, drawBridges, drawRidges, drawRuins, drawRocks, drawTrees];

export function terrainPaths(map: SheetMap, turn: Turn): { tone: Tone; d: string }[] {
  const survey = new Survey(map, turn);
  const occupied = [...map.bases, ...map.units.map(({ at }) => at)].map((at) => survey.seen(at));
  const layers = [
    ...drawMeadow(survey, occupied, new Hand(map.name)),
    ...PAINTERS.flatMap((paint) => paint(survey, new Hand(map.name, 0.022))),
  ];
  return layers.flatMap((layer) =>
    (Object.keys(TONES) as Tone[]).flatMap((tone) => {
      const d = layer[tone];
      return d ? [{ tone, d }] : [];
    }),
  );
}

/** Kept, because a sheet that is passed between two players turns round after every turn. */
const drawings = new WeakMap<SheetMap, ReturnType<typeof terrainPaths>[]>();

function drawing(map: SheetMap, turn: Turn) {
  const byTurn = drawings.get(map) ?? [];
  drawings.set(map, byTurn);
  byTurn[turn] ??= terrainPaths(map, turn);
  return byTurn[turn];
}

export interface TerrainProps {
  readonly map: SheetMap;
  readonly turn: Turn;
}

/** Everything on the sheet that never changes. It is drawn once for each `map` and `turn`. */
export function Terrain({ map, turn }: TerrainProps) {
  const clip = useId();
  return useMemo(
    () => (
      <g clip-path={`url(#${clip})`}>
        <clipPath id={clip}>
          <rect width={map.size[0]} height={map.size[1]} />
        </clipPath>
        <g transform={`rotate(${-90 * turn})`}>
          {drawing(map, turn).map(({ tone, d }, index) => (
            <path key={index} d={d} fill={TONES[tone].fill} fill-opacity={TONES[tone].opacity} />
          ))}
        </g>
      </g>
    ),
    [map, turn, clip],
  );
}
