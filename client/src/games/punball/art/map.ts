import type { Kind, Point, Side } from "../../../generated/wire";

export type TerrainKind = "tree" | "rock" | "ridge" | "ruin" | "water" | "bridge";

export type Shape = { readonly kind: TerrainKind } & (
  | { readonly circle: readonly [x: number, y: number, radius: number] }
  | { readonly polygon: readonly Point[] }
);

/** A map file, as the server sends it. */
export interface SheetMap {
  readonly format: number;
  readonly name: string;
  readonly size: Point;
  readonly terrain: readonly Shape[];
  readonly bases: readonly [Point, Point];
  readonly units: readonly {
    readonly id: string;
    readonly kind: Kind;
    readonly side: Side;
    readonly at: Point;
  }[];
}
