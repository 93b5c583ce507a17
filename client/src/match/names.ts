/** What the page calls each side. */

import type { Side, State } from "../generated/wire";
import { m } from "../messages";
import { translateMadeUp } from "./made-up-names";
import { isBot, otherSide } from "./state";

/** More accents on one letter than any language puts there. They would tower over other lines. */
const EXTRA_ACCENTS = /(?<kept>\p{M}{4})\p{M}+/gu;
const INVISIBLE = /[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;

export function colourName(side: Side): string {
  return side ? m.common.red() : m.common.blue();
}

/**
 * The sides' names as the page shows them. An unnamed side is called by its colour, or "The bot".
 * A name that could be taken for the other side's, or the bot's, has its colour added.
 */
export function shownNames(state: Pick<State, "names" | "mode">): [string, string] {
  // Only a paired room has made-up names. Anywhere else, one that looks so is somebody's own.
  const names = state.mode === "paired" ? state.names.map(translateMadeUp) : state.names;
  const typed = (side: Side) => (names[side] ?? "").replace(EXTRA_ACCENTS, "$<kept>");
  const shown = (side: Side) => {
    const [name, other] = [typed(side), otherSide(side)];
    if (isBlank(name)) return isBot(state, side) ? m.common.theBot() : colourName(side);
    const taken = [typed(other), colourName(other), m.common.theBot()].map(appearance);
    if (!taken.includes(appearance(name))) return name;
    return m.room.nameWithColour({ name, colour: colourName(side) });
  };
  return [shown(0), shown(1)];
}

/** Whether a name draws nothing. A node of the first release passes such names on. */
export function isBlank(name: string): boolean {
  return !appearance(name);
}

/** Equal for names that read alike: it ignores case, spacing and invisible characters. */
function appearance(name: string): string {
  return name.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();
}
