import { useEffect, useMemo, useState } from "preact/hooks";
import { getRoomMap } from "../api/routes";
import { attend } from "../connection/courier";
import { RoomConnection } from "../connection/room-connection";
import { gameOf } from "../games/registry";
import { credentialsFor, keepInHistory } from "../room/credentials";
import { JoinCard } from "../room/JoinCard";
import { LoadingScreen } from "../room/LoadingScreen";
import { RoomScreen } from "../room/RoomScreen";
import { seats } from "../storage/seats";
import { useAsyncValue, useSustained } from "../ui";
import { ErrorPage } from "./ErrorPage";

export function RoomPage({ id }: { readonly id: string }) {
  const [{ token, invite }, setCredentials] = useState(() => credentialsFor(id));
  const [denied, setDenied] = useState(false);
  const room = useMemo(() => new RoomConnection(id, token, { stored: true }), [id, token]);
  useEffect(() => () => room.close(), [room]);
  useEffect(() => (token ? attend(token) : undefined), [token]);

  const status = room.status.value;
  const live = room.match.value;
  const state = live?.state.value;
  const game = state && gameOf(state);
  const { value: map } = useAsyncValue(
    async (signal) => (game?.hasMap ? getRoomMap(id, signal) : undefined),
    [id, game],
  );
  const match = useMemo(() => live && { ...live, map }, [live, map]);
  const slow = useSustained(!match, 3000);

  useEffect(() => {
    if (status === "denied") {
      setDenied(true);
      setCredentials(keepInHistory(seats(id)[0]?.token));
    }
  }, [id, token, status]);

  if (status === "gone") {
    return (
      <ErrorPage title="This sheet is gone">
        The link is mistyped, or its game is more than 7 days old and has been thrown away.
      </ErrorPage>
    );
  }
  if (status === "outdated" || (state && !game)) {
    return <ErrorPage title="This page is out of date">Reload it to get the new one.</ErrorPage>;
  }
  if (!match || !game || (game.hasMap && !map)) {
    return <LoadingScreen slow={slow} />;
  }
  const join = invite && (
    <JoinCard
      room={id}
      invite={invite}
      match={match}
      onDone={(seat) => setCredentials(keepInHistory(seat))}
    />
  );
  return (
    <RoomScreen
      key={token}
      room={room}
      game={game}
      match={match}
      join={join}
      remark={denied ? "That link holds no seat here, so you are watching." : undefined}
    />
  );
}
