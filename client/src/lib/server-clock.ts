import { signal, untracked } from "@preact/signals";
import { clamp } from "./numbers";

/** If the device's clock gains this much on `performance.now`, the device is taken to have slept. */
const SLEEP_MS = 5000;

/** How far the device's own clock is ahead of `performance.now`. */
function deviceLead(): number {
  return Date.now() - performance.now();
}

/**
 * The server's time. It is kept as an offset from `performance.now`, so that it does not matter
 * what the device's own clock says.
 */
export class ServerClock {
  /** The offset, and the device's lead, at the latest reading. */
  private readonly latest = signal<{ offset: number; lead: number } | undefined>(undefined);

  /**
   * Take a reading that the server made between `askedAt`, a `performance.now` time, and now.
   * The time moves only as far as it must to agree with it, so a slow answer changes nothing.
   */
  note(reading: number, askedAt: number): void {
    const [least, most] = [reading - performance.now(), reading - askedAt];
    const believed = untracked(() => this.offset()) ?? (least + most) / 2;
    this.latest.value = { offset: clamp(believed, least, most), lead: deviceLead() };
  }

  /** In Unix ms. Undefined until the server has been heard. Reads a signal. */
  now(): number | undefined {
    const offset = this.offset();
    return offset === undefined ? undefined : performance.now() + offset;
  }

  /**
   * `performance.now` stands still while some devices sleep, and they may wake with no network. If
   * the gain was really someone setting the device's clock, the next reading undoes it.
   */
  private offset(): number | undefined {
    const latest = this.latest.value;
    if (!latest) return undefined;
    const gained = deviceLead() - latest.lead;
    return gained >= SLEEP_MS ? latest.offset + gained : latest.offset;
  }
}

export const serverClock = new ServerClock();
