import { type ReadonlySignal, signal } from "@preact/signals";
import type { Aiming } from "../../../generated/wire";

/** A held pull repeats its aim this often, so that a still hand can be told from a dead phone. */
export const AIM_REPEAT_MS = 1000;
const SILENCE_MS = 3.5 * AIM_REPEAT_MS;

/** Another player's pull, for as long as news of it keeps coming. */
export class RemotePull {
  /** `since` is when its wind-up began, as near as this page can tell. */
  readonly shown = signal<(Aiming & { readonly since: number }) | undefined>(undefined);

  constructor(private readonly aiming: ReadonlySignal<Aiming | undefined>) {}

  /** Follows the match until the returned function is called. */
  start(): () => void {
    let since: number | undefined;
    let silence: ReturnType<typeof setTimeout> | undefined;
    const stop = this.aiming.subscribe((aiming) => {
      clearTimeout(silence);
      // A message without a pull is a new press, which restarts the wind-up.
      if (!aiming?.pull) since = undefined;
      if (aiming) {
        since ??= performance.now();
        this.shown.value = { ...aiming, since };
        silence = setTimeout(() => this.hide(), SILENCE_MS);
      } else this.hide();
    });
    return () => {
      stop();
      clearTimeout(silence);
    };
  }

  private hide(): void {
    this.shown.value = undefined;
  }
}
