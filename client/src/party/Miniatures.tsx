import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "../api/http";
import { getRoomChanges, getRoomMap } from "../api/routes";
import { gameOf } from "../games/registry";
import type { Party, PartyMatch, RoomPosition, State } from "../generated/wire";
import { m, Name } from "../messages";
import { useAsyncValue } from "../ui";
import { retryPauseMs } from "./pace";
import { repeat } from "./repeat";
import { chooseMiniatures, nameOf } from "./standings";

/** More would be too small to follow. */
const MOST_SHOWN = 12;
const HOST_POLL_MS = 1000;
const WATCHER_POLL_MS = 4000;

interface Props {
  readonly party: Party;
  readonly heading: string;
  readonly onOpen: (room: string) => void;
}

/** The best placed players' matches under way, live. Each opens large. */
export function Miniatures({ party, heading, onOpen }: Props) {
  const rooms = useRef<readonly string[]>([]);
  rooms.current = chooseMiniatures(party, rooms.current, MOST_SHOWN);
  const positions = usePositions(rooms.current, party.is_host ? HOST_POLL_MS : WATCHER_POLL_MS);
  const matches = rooms.current.flatMap((room) =>
    party.matches.filter((each) => each.room === room),
  );
  return (
    <section class="party-matches">
      <h2>{heading}</h2>
      <ul style={gridFor(matches.length)}>
        {matches.map((match) => (
          <li key={match.room}>
            <Miniature {...{ party, match, onOpen }} state={positions.get(match.room)?.state} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The grid grows in few steps, so that it seldom changes as matches end and begin. */
function gridFor(count: number) {
  const [columns, rows] = count <= 2 ? [2, 1] : count <= 6 ? [3, 2] : [4, 3];
  return { "--columns": columns, "--rows": rows };
}

function usePositions(rooms: readonly string[], pollMs: number): ReadonlyMap<string, RoomPosition> {
  const [positions, setPositions] = useState<ReadonlyMap<string, RoomPosition>>(new Map());
  const latest = useRef({ rooms, positions });
  latest.current = { rooms, positions };
  useEffect(() => {
    let failures = 0;
    return repeat(async () => {
      const { rooms, positions } = latest.current;
      if (document.hidden || !rooms.length) return pollMs / 4;
      try {
        const seqs = rooms.map((room) => [room, positions.get(room)?.seq ?? -1]);
        const changes = await getRoomChanges(Object.fromEntries(seqs));
        const current = new Map([...positions].filter(([room]) => rooms.includes(room)));
        for (const [room, { seq, state }] of Object.entries(changes.rooms)) {
          if (state) current.set(room, { seq, state });
        }
        setPositions(current);
        failures = 0;
        return pollMs;
      } catch (error) {
        return retryPauseMs(++failures, (error as ApiError).status);
      }
    }).stop;
  }, [pollMs]);
  return positions;
}

interface MiniatureProps extends Omit<Props, "heading"> {
  readonly match: PartyMatch;
  readonly state?: State;
}

function Miniature({ party, match: { room, entrants }, state, onOpen }: MiniatureProps) {
  const game = state && gameOf(state);
  const { value: map } = useAsyncValue(
    async (signal) => (game?.hasMap ? getRoomMap(room, signal) : undefined),
    [room, game],
  );
  // The party's names follow the host's changes, and the room's do not.
  const [blue = "", red = ""] = entrants.map((id) => nameOf(party, id) ?? m.party.screen.removed());
  const marked = state?.status === "playing" ? state.turn : state?.result?.winner;
  const label = m.party.screen.watch({ blue, red });
  return (
    <button type="button" class="party-miniature" aria-label={label} onClick={() => onOpen(room)}>
      <span class="picture">
        {state && game?.Thumbnail && (map || !game.hasMap) && (
          <game.Thumbnail state={state} map={map} />
        )}
      </span>
      {[blue, red].map((name, side) => (
        <span key={side} class={`player ink side-${side}${side === marked ? " shaded" : ""}`}>
          <Name>{name}</Name>
        </span>
      ))}
    </button>
  );
}
