import type { Mode } from "../generated/wire";

/** The ways to play, in the order in which they are offered. */
export const MODES: readonly Mode[] = ["bot", "local", "friend"];
