/** A newer server may send modes, reasons and events that this page cannot show. */

import {
  END_REASONS,
  EVENT_NAMES,
  type Event,
  MODES,
  STATUSES,
  type State,
} from "../generated/wire";

function isAmong(known: readonly string[], value: string): boolean {
  return known.includes(value);
}

export function isKnownState({ mode, status, result }: State): boolean {
  const knowsReason = !result || isAmong(END_REASONS, result.reason);
  return isAmong(MODES, mode) && isAmong(STATUSES, status) && knowsReason;
}

export function areKnownEvents(events: readonly Event[]): boolean {
  return events.every(({ e }) => isAmong(EVENT_NAMES, e));
}
