import "./inbox.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { rescueFocus } from "../input";
import { m } from "../messages";
import { readEntry, writeEntry } from "../router";
import { forgetUndelivered } from "../storage/actions";
import { type Seat, updateSeat } from "../storage/seats";
import { announce, Button, SITE_NAME, useTitle } from "../ui";
import { heldRooms, NO_SEQ } from "./held-rooms";
import { InboxRow } from "./InboxRow";
import { type InboxEntry, inboxEntries, isPutAway } from "./inbox-entries";
import { RoomPoller } from "./room-poller";
import { useHeld } from "./use-held";

/** As many as leave the buttons that start a game on the first screen of a small phone. */
const FOLDED_ROWS = 3;
/** Unfolded, the list grows by this many at a time, since a row may fetch a map. */
const MORE_ROWS = 21;

/** The player's games, the most pressing first. It also sets the tab's title. */
export function Inbox() {
  const poller = useMemo(() => new RoomPoller(), []);
  useEffect(() => poller.start(), []);
  const { trouble } = poller.outcome.value;
  const entries = inboxEntries(heldRooms());
  useTurnCount(entries.filter(({ kind, dismissed }) => kind === "yourTurn" && !dismissed).length);

  // A row keeps its place while it is held, but what it says is always the latest.
  const { held, release } = useHeld(entries);
  const latest = new Map(entries.map((entry) => [entry.seat.room, entry]));
  const current = held.filter((entry) => !isPutAway(entry));
  const putAway = held.filter(isPutAway);

  // Zero while the list is folded. Back from a game finds the list as it was left.
  const [unfolded, setUnfolded] = useState(readEntry<number>("inboxRows") ?? 0);
  useLayoutEffect(() => writeEntry({ inboxRows: unfolded }), [unfolded]);
  const shownCurrent = current.slice(0, unfolded || FOLDED_ROWS);
  const shownPutAway = putAway.slice(0, Math.max(unfolded - current.length, 0));
  const hidden = held.length - shownCurrent.length - shownPutAway.length;

  const [undoable, setUndoable] = useState<readonly Seat[]>([]);
  const lastDismissed = undoable.findLast(({ room }) => latest.get(room)?.dismissed);
  const dismiss = ({ seat, position }: InboxEntry) => {
    release();
    forgetUndelivered(seat);
    updateSeat(seat, { dismissedSeq: position?.seq ?? NO_SEQ });
    setUndoable([...undoable, seat]);
  };
  const restore = (seat: Seat) => {
    release();
    updateSeat(seat, { dismissedSeq: undefined });
    setUndoable(undoable.filter(({ room }) => room !== seat.room));
  };

  // Each of those removes the button that was pressed, and the focus with it.
  const header = useRef<HTMLElement>(null);
  const untouched = useRef(undoable);
  useLayoutEffect(() => {
    if (undoable === untouched.current) return;
    rescueFocus(header.current?.querySelector("button") ?? header.current?.querySelector("h2"));
  }, [undoable]);

  if (!held.length) return null;
  const words = m.home.inbox;
  const list = (rows: readonly InboxEntry[]) => (
    <ul>
      {rows.map((row) => {
        const entry = latest.get(row.seat.room) ?? row;
        return (
          <InboxRow
            key={entry.seat.room}
            entry={entry}
            onDismiss={() => dismiss(entry)}
            onRestore={() => restore(entry.seat)}
          />
        );
      })}
    </ul>
  );
  return (
    <nav class="unfinished" aria-label={words.label()}>
      <header ref={header}>
        <div>
          <h2 tabIndex={-1}>{current.length ? words.title() : words.putAway()}</h2>
          <p role="status">{trouble && words[trouble]()}</p>
        </div>
        {lastDismissed && (
          <Button tone="bare" onClick={() => restore(lastDismissed)}>
            {words.undo()}
          </Button>
        )}
        {(unfolded > 0 || hidden > 0) && (
          <Button
            tone="bare"
            aria-expanded={unfolded > 0}
            onClick={() => setUnfolded(unfolded ? 0 : MORE_ROWS)}
          >
            {unfolded ? words.showFewer() : words.showAll({ count: held.length })}
          </Button>
        )}
      </header>
      {shownCurrent.length > 0 && list(shownCurrent)}
      {shownCurrent.length > 0 && shownPutAway.length > 0 && <h3>{words.putAway()}</h3>}
      {shownPutAway.length > 0 && list(shownPutAway)}
      {unfolded > 0 && hidden > 0 && (
        <Button icon="plus" onClick={() => setUnfolded(unfolded + MORE_ROWS)}>
          {words.showMore()}
        </Button>
      )}
    </nav>
  );
}

/** Shows in the tab's title how many friends wait for the player, and reads out a rise. */
function useTurnCount(count: number): void {
  useTitle(count ? m.home.inbox.tabTitle({ count, site: SITE_NAME }) : SITE_NAME);
  const known = useRef(count);
  useEffect(() => {
    if (count > known.current) announce(m.home.inbox.turns({ count }));
    known.current = count;
  }, [count]);
}
