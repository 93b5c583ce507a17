import { useLayoutEffect } from "preact/hooks";
import { isDialogOpen, isTextField } from "../../../../input/focus";
import { keyName } from "../../../../input/keys";

/**
 * Ctrl or ⌘ with Z undoes, and with Y or Shift+Z redoes. The shared key rules leave every shortcut
 * to the browser, and so does this while the player is typing.
 */
export function useUndoShortcuts(step: (direction: -1 | 1) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const name = keyName(event);
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[yz]$/.test(name)) return;
      if (isTextField(event.target) || isDialogOpen()) return;
      event.preventDefault();
      step(name === "y" || event.shiftKey ? 1 : -1);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
