import { type PaperballsOptions, SHORTEST_LINE, USUAL_SIZE } from "../../generated/wire";
import { m } from "../../messages";

/** The options, with the server's defaults for those not chosen. */
export function withDefaults(chosen: Partial<PaperballsOptions>): PaperballsOptions {
  const { size = USUAL_SIZE, diagonals = "all", level = "medium", first = 0 } = chosen;
  return { size, diagonals, line: chosen.line ?? size, level, first };
}

/** A sentence on the result of best play, where that has been worked out. */
export function bestPlay({ size, line, diagonals }: Omit<PaperballsOptions, "level" | "first">) {
  const starterWins = size === SHORTEST_LINE ? diagonals !== "all" : line === SHORTEST_LINE;
  if (starterWins) return m.paperballs.setUp.starterWins();
  return size <= 4 ? m.paperballs.setUp.drawn() : m.paperballs.setUp.unsolved();
}
