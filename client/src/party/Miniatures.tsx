import "./miniatures.css";
import { useRef } from "preact/hooks";
import { getRoomMap } from "../api/routes";
import { gameOf } from "../games/registry";
import type { Party, PartyMatch, State } from "../generated/wire";
import { m, Name, rich } from "../messages";
import { useAsyncValue } from "../ui";
import { screenActivity, viewPauseMs } from "./pace";
import { isOpen, matchesUnderWay, nameOf, type Phase } from "./standings";
import { usePositions } from "./use-positions";
import { gridFor, nextTiles, type Tile } from "./wall";

interface Props {
  readonly party: Party;
  readonly phase: Phase;
  readonly onOpen: (room: string) => void;
}

/** The best placed players' matches under way, live. Each opens large. */
export function Miniatures({ party, phase, onOpen }: Props) {
  const tiles = useRef<readonly Tile[]>([]);
  const count = matchesUnderWay(party).length;
  // While more can begin, the grid has room for them, so that it does not change with each one.
  const expected = isOpen(phase) ? Math.floor(party.entrants.length / 2) : tiles.current.length;
  const [columns, rows] = gridFor(Math.max(count, expected));
  tiles.current = nextTiles(party, tiles.current, columns * rows);
  const rooms = tiles.current.map(({ match }) => match.room);
  const positions = usePositions(rooms, viewPauseMs(party, screenActivity(party)));
  return (
    <section class="party-matches">
      <h2>{heading(phase, count)}</h2>
      {phase === "playing" && rooms.length === 0 && <p>{m.party.screen.idle()}</p>}
      <ul style={{ "--columns": columns, "--rows": rows }}>
        {tiles.current.map(({ match }) => (
          <li key={match.room}>
            <Miniature {...{ party, match, onOpen }} state={positions.get(match.room)?.state} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function heading(phase: Phase, count: number): string {
  const words = m.party.screen;
  if (phase === "final") return m.party.final();
  if (phase === "closing") return words.closing({ count });
  return phase === "paused" ? words.paused({ count }) : words.playing({ count });
}

interface MiniatureProps extends Omit<Props, "phase"> {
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
  const marked = state?.result ? state.result.winner : state?.turn;
  const winner = state?.result && marked !== undefined && <Name>{marked ? red : blue}</Name>;
  const label = m.party.screen.watch({ blue, red });
  return (
    <div class="party-miniature">
      <span class="picture">
        {state && game?.Thumbnail && (map || !game.hasMap) && (
          <game.Thumbnail state={state} map={map} />
        )}
        {state?.result && (
          <span class="stamp">
            {winner ? rich(m.party.podium.wins, { name: winner }) : m.party.screen.draw()}
          </span>
        )}
      </span>
      {[blue, red].map((name, side) => (
        <span key={side} class={`player ink side-${side}${side === marked ? " shaded" : ""}`}>
          <Name>{name}</Name>
        </span>
      ))}
      <button type="button" aria-label={label} onClick={() => onOpen(room)} />
    </div>
  );
}
