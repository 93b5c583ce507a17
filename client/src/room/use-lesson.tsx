import type { VNode } from "preact";
import type { Game } from "../match/game-module";
import { useLayer } from "../router";

export interface Lesson {
  /** The player has yet to take the lesson, or to skip it. */
  readonly isDue: boolean;
  /** While the lesson is open, the whole screen to show in place of the page. */
  readonly screen: VNode | undefined;
  open(): void;
  /** Does nothing unless it is open. */
  close(): void;
}

/** A game's first lesson, as a layer over the page: Back closes it, and a reload keeps it. */
export function useLesson(game: Game | undefined): Lesson {
  const { isOpen, open, close } = useLayer("lesson");
  return {
    isDue: !!game?.Lesson && !!game.isNewcomer?.(),
    screen: isOpen && game?.Lesson ? <game.Lesson onDone={close} /> : undefined,
    open,
    close,
  };
}
