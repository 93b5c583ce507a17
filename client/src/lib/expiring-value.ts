import { signal } from "@preact/signals";

/** A value that goes away by itself. */
export class Passing<T> {
  readonly shown = signal<T | undefined>(undefined);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly ms: number) {}

  show(value: T): void {
    this.clear();
    this.shown.value = value;
    this.timer = setTimeout(() => this.clear(), this.ms);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.shown.value = undefined;
  }
}
