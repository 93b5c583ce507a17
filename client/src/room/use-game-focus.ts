import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { rescueFocus, takeFocus } from "../input";

/** Where the keys are at home, best first: a replay's slider, a result's heading, or the game. */
const HOMES = [".replay-card input", ".card h2[tabindex]", "[tabindex='0']:not(.card *)"];

/**
 * Moves the focus into the play area whenever any of `occasions` changes, and whenever a render has
 * left it on nothing.
 */
export function useGameFocus(
  area: RefObject<HTMLElement | null>,
  occasions: readonly unknown[],
): void {
  const home = () =>
    HOMES.map((selector) => area.current?.querySelector<HTMLElement>(selector)).find(Boolean);
  useEffect(() => takeFocus(home()), occasions);
  useEffect(() => rescueFocus(home()));
}
