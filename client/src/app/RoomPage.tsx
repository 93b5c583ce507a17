import "../room/room.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { insist } from "../api/http";
import { Room } from "../connection/room-connection";
import { gameOf } from "../games/registry";
import { admissionTo, settle } from "../room/credentials";
import { Join } from "../room/JoinCard";
import { Table } from "../room/RoomScreen";
import { forgetSeat, keepSeat, seats } from "../storage/seats";
import { useLasting, useLoaded } from "../ui";
import { Lost } from "./ErrorPage";
import { captionOf } from "./UnfinishedGames";

export function RoomPage({ id }: { readonly id: string }) {
  const [{ token, invite }, admit] = useState(() => admissionTo(id));
  const [denied, setDenied] = useState(false);
  const room = useMemo(() => new Room(id, token), [id, token]);
  useEffect(() => () => room.close(), [room]);

  const connection = room.connection.value;
  const live = room.match.value;
  const state = live?.state.value;
  const game = state && gameOf(state);
  const side = live?.sides.value[0];
  const { value: sheet } = useLoaded(
    async (signal) => (game?.hasSheet ? insist(`rooms/${id}/map`, signal) : undefined),
    [id, game],
  );
  const match = useMemo(() => live && { ...live, sheet }, [live, sheet]);
  const slow = useLasting(!match, 3000);

  const [caption, over] = [state && captionOf(state), state?.status === "over"];
  useEffect(() => {
    if (token && side !== undefined) keepSeat({ room: id, side, token, caption, over });
  }, [id, token, side, caption, over]);

  useEffect(() => {
    for (const seat of seats(id)) {
      if (connection === "gone" || (connection === "denied" && seat.token === token)) {
        forgetSeat(seat);
      }
    }
    if (connection === "denied") {
      setDenied(true);
      admit(settle(seats(id)[0]?.token));
    }
  }, [id, token, connection]);

  if (connection === "gone") {
    return (
      <Lost title="This sheet is gone">
        The link is mistyped, or its game is more than 7 days old and has been thrown away.
      </Lost>
    );
  }
  if (connection === "outdated" || (state && !game)) {
    return <Lost title="This page is out of date">Reload it to get the new one.</Lost>;
  }
  if (!match || !game || (game.hasSheet && !sheet)) {
    return (
      <main class="room opening" aria-busy="true">
        <h1>{slow ? "Still trying to reach the server…" : "Finding the page…"}</h1>
      </main>
    );
  }
  const join = invite && (
    <Join room={id} invite={invite} match={match} onDone={(seat) => admit(settle(seat))} />
  );
  return <Table key={token} room={room} game={game} match={match} join={join} denied={denied} />;
}
