/**
 * The maps being drawn in this browser. Opening a map begins a new draft and never replaces one.
 * What the browser will not store is kept in the tab's history entry, which outlasts a reload.
 */

import type { MapFile } from "../../../../generated/wire";
import { randomId } from "../../../../lib/ids";
import { m } from "../../../../messages";
import { readEntry, writeEntry } from "../../../../router";
import { Collection } from "../../../../storage/collection";
import { requestPersistence } from "../../../../storage/safe-storage";
import { blankMap, normalized } from "../edits/whole-map";
import { hasMapShape } from "./map-shape";

export const MOST_DRAFTS = 30;

export interface Draft {
  readonly id: string;
  readonly map: MapFile;
  /** Milliseconds since 1970. It is 0 for a map that has only been opened, which is not stored. */
  readonly changedAt: number;
}

/** What a tab's history entry holds. */
interface Entry {
  readonly open: string;
  /** The drafts that are not in storage. */
  readonly held: readonly unknown[];
}

function isDraft(value: unknown): value is Draft {
  const { id, map, changedAt } = (value ?? {}) as Partial<Draft>;
  return typeof id === "string" && typeof changedAt === "number" && hasMapShape(map);
}

const records = new Collection<Draft>("draft", isDraft);

/** The latest first. Reads a signal, which follows every tab. */
export function allDrafts(): Draft[] {
  return records.all().sort((a, b) => b.changedAt - a.changedAt);
}

/** Reads a signal, as `allDrafts` does. */
export function storedDraft(id: string): Draft | undefined {
  return records.get(id);
}

/** Whether the draft has changes that would be lost with this tab. Reads a signal. */
export function isAtRisk(id: string): boolean {
  return id in records.unsaved();
}

/** Throws, with words for the player, if there is no room for another draft. */
export function newDraft(map: MapFile = blankMap(m.editor.untitled())): Draft {
  if (allDrafts().length >= MOST_DRAFTS) {
    throw new Error(m.editor.open.tooManyDrafts({ most: MOST_DRAFTS }));
  }
  return { id: randomId(4), map: normalized(map), changedAt: 0 };
}

/** The draft that this tab had open, or else the one changed last, or else a blank page. */
export function resumeDraft(): Draft {
  const entry = readEntry<Entry>("editor");
  const held = entry?.held.filter(isDraft) ?? [];
  for (const draft of held.filter(({ changedAt }) => changedAt)) {
    records.update(draft.id, (stored) =>
      stored && stored.changedAt >= draft.changedAt ? stored : draft,
    );
  }
  const open = [...allDrafts(), ...held].find(({ id }) => id === entry?.open);
  return open ?? allDrafts()[0] ?? newDraft();
}

/** Makes this the draft that a reload of this tab, or Back, returns to. */
export function noteOpenDraft(draft: Draft): void {
  const untouched = records.get(draft.id) ? [] : [draft];
  const held = [...Object.values(records.unsaved()), ...untouched];
  writeEntry({ editor: { open: draft.id, held } satisfies Entry });
}

export function saveDraft(id: string, map: MapFile): void {
  const [draft, isFirst] = [{ id, map, changedAt: Date.now() }, !records.get(id)];
  records.set(id, draft);
  if (isFirst) requestPersistence();
  // Safari limits how often the history is written, so this is done only when it must be.
  if (isFirst || isAtRisk(id)) noteOpenDraft(draft);
}

export function deleteDraft(id: string, open: Draft): void {
  records.delete(id);
  noteOpenDraft(open);
}
