import { signal } from "@preact/signals";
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
  private readonly offset = signal<number | undefined>(undefined);
  private leadAtReading = 0;

  /**
   * Take a reading that the server made between `askedAt`, a `performance.now` time, and now.
   * The time moves only as far as it must to agree with it, so a slow answer changes nothing.
   */
  note(reading: number, askedAt: number): void {
    const [least, most] = [reading - performance.now(), reading - askedAt];
    const believed = this.withSleep(this.offset.peek());
    this.leadAtReading = deviceLead();
    this.offset.value = clamp(believed ?? (least + most) / 2, least, most);
  }

  /** In Unix ms. Undefined until the server has been heard. Reads a signal. */
  now(): number | undefined {
    const offset = this.withSleep(this.offset.value);
    return offset === undefined ? undefined : performance.now() + offset;
  }

  /**
   * `performance.now` stands still while some devices sleep, and they may wake with no network. If
   * the gain was really someone setting the device's clock, the next reading undoes it.
   */
  private withSleep(offset: number | undefined): number | undefined {
    const gained = deviceLead() - this.leadAtReading;
    return offset !== undefined && gained >= SLEEP_MS ? offset + gained : offset;
  }
}

export const serverClock = new ServerClock();
