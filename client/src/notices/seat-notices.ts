/** Whether one seat's turn notices are on, and switching them. */

import { signal } from "@preact/signals";
import { ApiError, request } from "../api/http";
import { m } from "../messages";
import { heldSeat, type SeatKey, updateSeat } from "../storage/seats";
import { announce } from "../ui";
import { askPermission, closeNotice, isPermitted, subscribe } from "./browser-push";

export class SeatNotices {
  readonly busy = signal(false);
  /** Why the last switch failed, until the player has read it. */
  readonly trouble = signal<string | undefined>(undefined);
  private lastRequest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly seat: SeatKey,
    private readonly token: string,
    private readonly siteKey: string,
  ) {}

  /** Reads a signal, which follows every tab. */
  get isOn(): boolean {
    return !!heldSeat(this.seat)?.notices;
  }

  /** Call it straight from a tap, since it may ask for permission. */
  readonly toggle = async (): Promise<void> => {
    if (this.busy.value) return;
    const on = !this.isOn;
    this.busy.value = true;
    this.trouble.value = undefined;
    try {
      if (on) await askPermission();
      await this.send(on ? await subscribe(this.siteKey) : null);
      this.store(on);
      announce(on ? m.notices.turnedOn() : m.notices.turnedOff());
    } catch (error) {
      this.trouble.value = (error as Error).message;
    } finally {
      this.busy.value = false;
    }
  };

  /**
   * Give the server this browser's subscription again, if notices are on. The browser may have
   * replaced it, and the seat's other device may have taken its place.
   */
  async renew(): Promise<void> {
    if (!this.isOn || !isPermitted()) return;
    try {
      const subscription = await subscribe(this.siteKey);
      if (this.isOn && !this.busy.value) await this.send(subscription);
    } catch (error) {
      // After any other failure, what the server holds may well still work.
      if (error instanceof ApiError && !error.transient) this.store(false);
    }
  }

  /** The player is looking at the game, perhaps after a visit to the browser's settings. */
  onShown(): void {
    if (isPermitted()) closeNotice(this.seat.room).catch(() => {});
    else if (this.isOn) this.store(false);
  }

  private store(on: boolean): void {
    updateSeat(this.seat, { notices: on || undefined });
  }

  /** One request at a time, so that a slow renewal cannot undo a later switch. */
  private send(subscription: PushSubscriptionJSON | null): Promise<unknown> {
    const post = () =>
      request(`rooms/${this.seat.room}/notify`, { token: this.token, subscription });
    this.lastRequest = this.lastRequest.then(post, post);
    return this.lastRequest;
  }
}
