import { effect } from "@preact/signals";
import { currentVisit, readEntry, writeEntry } from "../router";
import type { Collection } from "./collection";

type Records = Pick<Collection<unknown>, "folder" | "restore" | "unsaved">;

/**
 * Copy the records that the browser will not store into the tab's current history entry, where they
 * outlive a reload, and take back those that are there. Call it once for each `name`.
 */
export function backUpInHistory(name: string, collections: readonly Records[]): void {
  const backup = readEntry<Record<string, Record<string, unknown>>>(name);
  for (const records of collections) records.restore(backup?.[records.folder] ?? {});
  effect(() => {
    const unsaved = collections
      .map((records) => [records.folder, records.unsaved()] as const)
      .filter(([, records]) => Object.keys(records).length);
    // Reading the visit makes this run again for each new entry.
    if (currentVisit.value && (unsaved.length || readEntry(name))) {
      writeEntry({ [name]: Object.fromEntries(unsaved) });
    }
  });
}
