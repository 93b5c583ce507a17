import { BOT_SIDE, type Side, type State } from "../generated/wire";

export const COLOUR_NAMES = ["Blue", "Red"] as const;

/**
 * The sides' names as the page shows them. An unnamed side is called by its colour, or "The bot".
 */
export function shownNames({ names, mode }: Pick<State, "names" | "mode">): [string, string] {
  const shown = (side: Side) =>
    names[side] || (mode === "bot" && side === BOT_SIDE ? "The bot" : COLOUR_NAMES[side]);
  return [shown(0), shown(1)];
}
