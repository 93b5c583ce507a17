import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { isSeatPersisted, seats } from "../storage/seats";
import { Dialog } from "../ui";
import { LinkBox } from "./LinkBox";

interface Props {
  readonly room: RoomConnection;
  readonly match: Match<State>;
  readonly onClose: () => void;
}

export function ShareDialog({ room, match, onClose }: Props) {
  const [side] = match.sides.value;
  return (
    <Dialog title="Share" onClose={onClose}>
      {side !== undefined && match.state.value.status === "waiting" && (
        <InviteLink room={room.id} />
      )}
      <LinkBox title="Watch link" icon="eye" path={`r/${room.id}`}>
        Anyone can watch by it, but not play.
      </LinkBox>
      {side !== undefined && (
        <details open={!isSeatPersisted({ room: room.id, side })}>
          <summary>Carry on in another browser</summary>
          <LinkBox title="Private link" icon="flag" path={`r/${room.id}#seat=${room.token}`}>
            Whoever opens it plays as you. Keep it to yourself.
          </LinkBox>
        </details>
      )}
    </Dialog>
  );
}

export function InviteLink({ room }: { readonly room: string }) {
  const invite = seats(room).find((seat) => seat.invite)?.invite;
  if (!invite) return <p>The invite link is in the browser that began this game.</p>;
  return (
    <LinkBox title="Invite link" icon="pencil" path={`r/${room}#invite=${invite}`}>
      The first friend to join by it plays.
    </LinkBox>
  );
}
