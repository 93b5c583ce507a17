/** Terrain is drawn as a short list of filled paths, each in one tone. */

import type { Region } from "../../../../geometry/region";
import { BLUE, GRAPHITE, PAPER, polygon, RED } from "../../../../pencil";
import { type Circle, overlap } from "./geometry";

/** In drawing order within a layer. */
export const TONES = {
  shadow: { fill: GRAPHITE, opacity: 0.13 },
  blank: { fill: PAPER, opacity: 1 },
  smudge: { fill: "#dcdacd", opacity: 1 },
  timber: { fill: "#efe0c6", opacity: 1 },
  wash: { fill: "#5b9be0", opacity: 0.2 },
  blue: { fill: "#3f7fd0", opacity: 0.4 },
  ripple: { fill: BLUE, opacity: 0.62 },
  brick: { fill: RED, opacity: 0.2 },
  faint: { fill: GRAPHITE, opacity: 0.36 },
  shade: { fill: GRAPHITE, opacity: 0.58 },
  line: { fill: GRAPHITE, opacity: 0.9 },
} as const;

export type Tone = keyof typeof TONES;

/** Path data by tone. */
export type Layer = Partial<Record<Tone, string>>;

/** One tree, peak or boulder, which hides whatever stands behind it. */
export interface Motif extends Circle {
  readonly layer: Layer;
}

/**
 * Merges motifs into few layers, keeping each in front of any that it overlaps higher up the page.
 */
export function stack(motifs: readonly Motif[]): Layer[] {
  const layers: Layer[] = [];
  const placed: { motif: Motif; depth: number }[] = [];
  for (const motif of motifs.toSorted((a, b) => a.at[1] - b.at[1])) {
    const behind = placed.filter((other) => overlap(motif, other.motif));
    const depth = Math.max(-1, ...behind.map((other) => other.depth)) + 1;
    placed.push({ motif, depth });
    const layer = layers[depth] ?? {};
    layers[depth] = layer;
    for (const [tone, path] of Object.entries(motif.layer) as [Tone, string][]) {
      layer[tone] = (layer[tone] ?? "") + path;
    }
  }
  return layers;
}

export function filled(region: Region): string {
  return region.rings.map(polygon).join("");
}

/** The light comes from the top left. */
export function shadowOf(region: Region): string {
  return region.rings.map((ring) => polygon(ring.map(([x, y]) => [x + 0.13, y + 0.17]))).join("");
}
