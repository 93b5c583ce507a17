import { BOT_SIDE, type Side, type State } from "../generated/wire";

export const PENCILS = ["Blue", "Red"] as const;

/** The sides' names as the page shows them: a side with no name goes by its pencil. */
export function shownNames({ names, mode }: Pick<State, "names" | "mode">): [string, string] {
  const shown = (side: Side) =>
    names[side] || (mode === "bot" && side === BOT_SIDE ? "The bot" : PENCILS[side]);
  return [shown(0), shown(1)];
}
