import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { m } from "../messages";
import { Button } from "../ui";
import { InviteLink } from "./ShareDialog";
import { naming } from "./words";

interface Props {
  readonly room: RoomConnection;
  readonly match: Match<State>;
  /** Offers the seat again, to a watcher who holds the invite. */
  readonly onJoin: (() => void) | undefined;
}

/** While the second seat is free: the invite for the host, and for a watcher, how to get the seat. */
export function WaitingCard({ room, match, onJoin }: Props) {
  const [[host], words] = [shownNames(match.state.value), m.room.waitingRoom];
  return (
    <section class="card scrap" aria-label={m.room.card.invite()}>
      {match.sides.value.length ? (
        <InviteLink room={room} />
      ) : (
        <>
          <h2>{naming(words.title, host).markup}</h2>
          <p>{onJoin ? words.invited() : naming(words.watchOnly, host).markup}</p>
          {onJoin && (
            <Button tone="yellow" icon="pencil" class="big" onClick={onJoin}>
              {words.join()}
            </Button>
          )}
        </>
      )}
    </section>
  );
}
