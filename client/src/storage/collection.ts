import { signal } from "@preact/signals";
import { deepEqual } from "../lib/deep-equal";
import {
  isPersisted,
  namesAfter,
  read,
  remove,
  type Validator,
  watch,
  write,
} from "./safe-storage";

/**
 * Stored records of one kind, shared between tabs. Each has its own key, `FOLDER/KEY`, so one tab's
 * write cannot lose another's. Make each collection once, at a module's top level.
 */
export class Collection<T> {
  private readonly records = signal<ReadonlyMap<string, T>>(new Map());

  constructor(
    readonly folder: string,
    private readonly isValid: Validator<T>,
  ) {
    this.reload();
    watch(`${folder}/`, (key) => this.reload(key));
  }

  /** Reads a signal, so a component or an effect that calls this follows every tab's writes. */
  all(): T[] {
    return [...this.records.value.values()];
  }

  /** Reads a signal, as `all` does. */
  get(key: string): T | undefined {
    return this.records.value.get(key);
  }

  /**
   * Store what `change` makes of the record, or remove it if that is undefined. The record is read
   * afresh, since word of another tab's write may still be on its way.
   */
  update(key: string, change: (stored: T | undefined) => T | undefined): T | undefined {
    const stored = read(this.nameOf(key), this.isValid);
    const record = change(stored);
    if (record === undefined) remove(this.nameOf(key));
    else if (!deepEqual(record, stored)) write(this.nameOf(key), record);
    this.reload(key);
    return record;
  }

  set(key: string, record: T): void {
    this.update(key, () => record);
  }

  delete(key: string): void {
    this.update(key, () => undefined);
  }

  /** Remove every record that `isUnwanted` picks. */
  deleteWhere(isUnwanted: (record: T) => boolean): void {
    this.reload();
    for (const [key, record] of this.records.peek()) {
      if (isUnwanted(record)) remove(this.nameOf(key));
    }
    this.reload();
  }

  /** Keep only the `most` records that rank highest. */
  trim(most: number, rank: (record: T) => number): void {
    const ranked = [...this.records.peek()].sort(([, a], [, b]) => rank(b) - rank(a));
    for (const [key] of ranked.slice(most)) this.delete(key);
  }

  /** False if the browser would not store the record, which this tab alone then holds. */
  isPersisted(key: string): boolean {
    return isPersisted(this.nameOf(key));
  }

  /** The records that the browser would not store, by key. Reads a signal, as `all` does. */
  unsaved(): Record<string, T> {
    return Object.fromEntries([...this.records.value].filter(([key]) => !this.isPersisted(key)));
  }

  /** Take back what `unsaved` gave before a reload. A record that is stored already wins. */
  restore(unsaved: Readonly<Record<string, unknown>>): void {
    for (const [key, record] of Object.entries(unsaved)) {
      if (this.isValid(record)) this.update(key, (stored) => stored ?? record);
    }
  }

  private nameOf(key: string): string {
    return `${this.folder}/${key}`;
  }

  /** Read one record again, or all. Readers are woken only if something has changed. */
  private reload(only?: string): void {
    const records = new Map(this.records.peek());
    const keys = only ? [only] : new Set([...records.keys(), ...namesAfter(`${this.folder}/`)]);
    let changed = false;
    for (const key of keys) {
      const stored = read(this.nameOf(key), this.isValid);
      if (deepEqual(stored, records.get(key))) continue;
      if (stored === undefined) records.delete(key);
      else records.set(key, stored);
      changed = true;
    }
    if (changed) this.records.value = records;
  }
}
