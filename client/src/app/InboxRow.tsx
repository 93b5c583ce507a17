import { useId, useState } from "preact/hooks";
import { getRoomMap } from "../api/routes";
import { gameOf } from "../games/registry";
import { useTimeLeft } from "../match/use-time-left";
import { m } from "../messages";
import { type KnownPosition, MOST_POSITIONS } from "../storage/positions";
import { Button, fitText, LinkButton, lazy, useAsyncValue } from "../ui";
import { ageWords, timeLeftWords } from "./age";
import { isConfirmed } from "./held-rooms";
import { type InboxEntry, isStalled } from "./inbox-entries";
import { captionWords, opponentWords, statusWords } from "./inbox-words";

const PutAwayDialog = lazy(async () => (await import("./PutAwayDialog")).PutAwayDialog);

interface Props {
  readonly entry: InboxEntry;
  readonly onDismiss: () => void;
  readonly onRestore: () => void;
}

export function InboxRow({ entry, onDismiss, onRestore }: Props) {
  const { seat, position, kind, dismissed } = entry;
  const wordsId = useId();
  const words = m.home.inbox;
  const [asking, setAsking] = useState(false);
  const stalled = isStalled(entry);
  const dismiss = stalled ? () => setAsking(true) : onDismiss;
  const hide = () => {
    setAsking(false);
    onDismiss();
  };
  const button = dismissed
    ? ({ icon: "replay", "aria-label": words.restore(), onClick: onRestore } as const)
    : ({ icon: "close", "aria-label": words.dismiss(), onClick: dismiss } as const);
  return (
    <li data-kind={dismissed ? undefined : kind}>
      <LinkButton href={`r/${seat.room}`}>
        <span class="stamp">{position && <Picture position={position} />}</span>
        <span class="lines" id={wordsId}>
          <span ref={fitText} class="opponent">
            {opponentWords(entry)}
          </span>{" "}
          <span class="age">{position && <Time position={position} />}</span>{" "}
          <span ref={fitText} class="status">
            {statusWords(entry)}
          </span>{" "}
          <span ref={fitText} class="details">
            {captionWords(entry)}
          </span>
        </span>
      </LinkButton>
      {kind !== "finished" && <Button tone="bare" aria-describedby={wordsId} {...button} />}
      {asking && stalled && position && (
        <PutAwayDialog {...{ seat, position }} onHide={hide} onClose={() => setAsking(false)} />
      )}
    </li>
  );
}

/** The time left on a running clock, or else the age of the last move. */
function Time({ position }: { readonly position: KnownPosition }) {
  const left = useTimeLeft(position.state);
  return (
    <>{left === undefined ? ageWords(Date.now() - position.changedAt) : timeLeftWords(left)}</>
  );
}

/** By room, the oldest first. A room's map never changes. */
const maps = new Map<string, unknown>();

async function fetchMap(room: string, signal: AbortSignal): Promise<void> {
  maps.set(room, await getRoomMap(room, signal));
  for (const oldest of [...maps.keys()].slice(0, -MOST_POSITIONS)) maps.delete(oldest);
}

function Picture({ position: { room, state } }: { position: KnownPosition }) {
  const game = gameOf(state);
  // A stored room may have expired, so its map is not asked for until the server has named it.
  const wanted = game?.hasMap && isConfirmed(room);
  const { value: map = maps.get(room) } = useAsyncValue(
    async (signal) => {
      if (wanted && !maps.has(room)) await fetchMap(room, signal);
      return maps.get(room);
    },
    [room, wanted],
  );
  return game?.Thumbnail ? <game.Thumbnail state={state} map={map} /> : null;
}
