import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { m } from "../messages";
import { NoticeButton } from "../notices";
import { Button } from "../ui";
import { InvitationClock } from "./lazy-parts";
import { InviteLink } from "./ShareDialog";
import type { Lesson } from "./use-lesson";
import { naming } from "./words";

interface Props {
  readonly room: RoomConnection;
  readonly game: Game;
  readonly match: Match<State>;
  readonly lesson: Lesson | undefined;
  /** Offers the seat again, to a watcher who holds the invite. */
  readonly onJoin: (() => void) | undefined;
}

/** While the second seat is free: the invite for the host, and for a watcher, how to get the seat. */
export function WaitingCard({ room, game, match, lesson, onJoin }: Props) {
  const [[host], words] = [shownNames(match.state.value), m.room.waitingRoom];
  return (
    <section class="card scrap" aria-label={m.room.card.invite()}>
      {match.sides.value.length ? (
        <>
          <InviteLink room={room} />
          {room.seat && room.isModern.value && (
            <InvitationClock game={game} match={match} seat={room.seat} seq={room.seq} />
          )}
          {match.state.value.options.clock && lesson?.isDue && (
            <Button tone="green" icon="help" onClick={lesson.open}>
              {m.seats.invitation.learn()}
            </Button>
          )}
          <NoticeButton />
        </>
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
