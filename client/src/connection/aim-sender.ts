/** Sends the player's press, aim and cancel messages, and throttles the aims. */

import { AIMS_PER_SECOND, type Aim, type FromClient } from "../generated/wire";

/** A little slower than allowed, since the network can bunch messages up. */
const AIM_EVERY_MS = 1000 / AIMS_PER_SECOND + 10;

export class AimSender {
  private cooldown?: ReturnType<typeof setTimeout>;
  private unsent?: Aim["pull"];

  constructor(private readonly send: (message: FromClient) => void) {}

  press(unit: string, verb: string): void {
    this.dropUnsent();
    this.send({ t: "press", unit, do: verb });
  }

  aim(pull: Aim["pull"]): void {
    this.unsent = pull;
    if (this.cooldown === undefined) this.flush();
  }

  cancel(): void {
    this.dropUnsent();
    this.send({ t: "cancel" });
  }

  /**
   * Forget an aim that the throttle is holding back, so that it cannot follow the gesture's end.
   */
  dropUnsent(): void {
    this.unsent = undefined;
  }

  private flush(): void {
    this.cooldown = undefined;
    if (!this.unsent) return;
    this.send({ t: "aim", pull: this.unsent });
    this.unsent = undefined;
    this.cooldown = setTimeout(() => this.flush(), AIM_EVERY_MS);
  }
}
