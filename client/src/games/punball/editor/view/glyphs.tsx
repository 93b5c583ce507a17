/** The pictures on the editor's buttons. */

import type { MapFile, Terrain, TerrainKind } from "../../../../generated/wire";
import { TerrainDrawing } from "../../art";
import { area, smallMap, tree } from "../../small-maps";

/** Drawn as the site's icons are, on a 24 × 24 grid. They are here so that only the editor loads them. */
const GLYPHS = {
  move: "M12 2.8C11.6 9 12.4 15 12 21.2M2.8 12.1C9 11.6 15 12.4 21.2 12M9 5.8l3-3.1 3 3M9 18.2l3 3.1 3.1-3M5.8 9l-3.1 3.1 3 2.9M18.2 9l3.1 3-3 3.1",
  rubber: "M3 15L14 3.8l7 6.8-9.4 9.2-4-.1zM8 10l7 6.6M11.6 19.8l9.6.3",
  mirror:
    "M3 10.2L3.2 3l7 7zM21 13.8l-.2 7.2-7-7zM14 4c3.6 0 5.8 2 6 5.5M17.7 7.6l2.3 2.2 2-2.5M10 20c-3.6 0-5.8-2-6-5.5M6.3 16.4L4 14.2l-2 2.5",
  undo: "M4 9.3C10 8 20.5 7.5 20.3 14.3S13 19.8 9 19.6M8.8 4L3.6 9.3l5.4 4.6",
  redo: "M20 9.3C14 8 3.5 7.5 3.7 14.3S11 19.8 15 19.6M15.2 4l5.2 5.3-5.4 4.6",
} as const;

export function Glyph({ name }: { readonly name: keyof typeof GLYPHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

const SIDE = 2.2;
const RIVER = area(
  "water",
  0,
  0.8,
  0.7,
  0.7,
  1.4,
  0.35,
  SIDE,
  0.3,
  SIDE,
  1.5,
  1.5,
  1.55,
  0.8,
  1.9,
  0,
  2,
);
const sample = (...terrain: Terrain[]) => smallMap([SIDE, SIDE], { t: [1, 1] }, terrain);
const SAMPLES: Record<TerrainKind, MapFile> = {
  water: sample(RIVER),
  tree: sample(tree(1.1, 1.1, 0.95)),
  rock: sample({ kind: "rock", circle: [1.05, 1.05, 0.85] }),
  ridge: sample({ kind: "ridge", circle: [1.05, 1.05, 1] }),
  ruin: sample(area("ruin", 0.15, 0.25, 2, 0.25, 2, 1, 0.9, 1, 0.9, 1.95, 0.15, 1.95)),
  bridge: sample(RIVER, area("bridge", 0.6, 0.15, 1.6, 0.15, 1.6, 2.05, 0.6, 2.05)),
};

/** A scrap of this terrain, as the sheet draws it. */
export function TerrainSample({ kind }: { readonly kind: TerrainKind }) {
  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <TerrainDrawing map={SAMPLES[kind]} quarterTurns={0} />
    </svg>
  );
}
