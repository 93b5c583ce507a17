import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { m } from "../messages";
import { isSeatPersisted } from "../storage/seats";
import { Dialog } from "../ui";
import { LinkBox } from "./LinkBox";

interface Props {
  readonly room: RoomConnection;
  readonly match: Match<State>;
  readonly onClose: () => void;
}

export function ShareDialog({ room, match, onClose }: Props) {
  // A party's token holds more than this one seat, so it is never put in a link.
  const side = match.state.value.paired_by === "party" ? undefined : room.seat?.side;
  const waiting = match.state.value.status === "waiting";
  // The invite goes with the seat, so that the host can send it from the other browser.
  const invite = waiting && room.invite ? `&invite=${room.invite}` : "";
  return (
    <Dialog title={m.room.share.title()} onClose={onClose}>
      {side !== undefined && waiting && <InviteLink room={room} />}
      <LinkBox kind="watch" path={`r/${room.id}`} />
      {side !== undefined && (
        <details open={!isSeatPersisted({ room: room.id, side })}>
          <summary>{m.room.share.private.summary()}</summary>
          <LinkBox kind="private" path={`r/${room.id}#seat=${room.token}${invite}`} />
        </details>
      )}
    </Dialog>
  );
}

export function InviteLink({ room }: { readonly room: RoomConnection }) {
  if (!room.invite) return <p>{m.room.share.invite.elsewhere()}</p>;
  return <LinkBox kind="invite" path={`r/${room.id}#invite=${room.invite}`} />;
}
