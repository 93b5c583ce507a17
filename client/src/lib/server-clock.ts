import { clamp } from "./numbers";

/**
 * The server's time. It is kept as an offset from `performance.now`, which ignores the device's own
 * clock, and so neither a wrong one nor a jump in it matters.
 */
export class ServerClock {
  private offset?: number;

  /**
   * Take a reading that the server made between `askedAt`, a `performance.now` time, and now.
   *
   * The offset moves only as far as it must to agree with the reading. So a slow answer changes
   * nothing, while a sleep, in which `performance.now` may stand still, is made up at once.
   */
  note(reading: number, askedAt: number): void {
    const [least, most] = [reading - performance.now(), reading - askedAt];
    this.offset = clamp(this.offset ?? (least + most) / 2, least, most);
  }

  /** In Unix ms. Undefined until the server has been heard. */
  now(): number | undefined {
    return this.offset === undefined ? undefined : performance.now() + this.offset;
  }
}

export const serverClock = new ServerClock();
