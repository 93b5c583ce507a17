import { signal } from "@preact/signals";

/** A signal that is cleared `ms` after it was last set. */
export class ExpiringValue<T> {
  readonly shown = signal<T | undefined>(undefined);
  private timeout?: ReturnType<typeof setTimeout>;

  constructor(private readonly ms: number) {}

  show(value: T): void {
    this.clear();
    this.shown.value = value;
    this.timeout = setTimeout(() => this.clear(), this.ms);
  }

  clear(): void {
    clearTimeout(this.timeout);
    this.shown.value = undefined;
  }
}
