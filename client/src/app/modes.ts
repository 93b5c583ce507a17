import type { Mode } from "../generated/wire";

/** The modes that every game has. */
export type Way = Exclude<Mode, "solo">;

/** The ways to play, in the order in which they are offered. */
export const MODES: readonly Way[] = ["bot", "local", "friend"];
