/** A line of text and a room's watch link, to send to a friend whose turn it is. */

import { signal } from "@preact/signals";
import { m } from "../messages";

export class Nudge {
  /** The device has no share sheet, so the message is shown to be copied. */
  readonly shown = signal(false);

  constructor(
    private readonly game: string,
    readonly link: URL,
  ) {}

  get line(): string {
    return m.notices.nudge.line({ game: this.game });
  }

  readonly share = async (): Promise<void> => {
    try {
      await navigator.share({ text: this.line, url: this.link.href });
    } catch (error) {
      // These two mean that the sheet was closed, or is open already.
      this.shown.value = !["AbortError", "InvalidStateError"].includes((error as Error).name);
    }
  };
}
