import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { getRoomMap } from "../api/routes";
import { attend } from "../connection/courier";
import { RoomConnection } from "../connection/room-connection";
import { gameOf } from "../games/registry";
import type { State } from "../generated/wire";
import { hasSolo } from "../match/challenge";
import { m } from "../messages";
import { type Credentials, useCredentials } from "../room/credentials";
import { JoinCard } from "../room/JoinCard";
import { LoadingScreen } from "../room/LoadingScreen";
import { RoomScreen } from "../room/RoomScreen";
import { useInvitation } from "../room/use-invitation";
import { useLayer } from "../router";
import { lazy, useAsyncValue } from "../ui";
import { ErrorPage } from "./ErrorPage";

const SoloRoom = lazy(async () => (await import("../room/SoloRoom")).SoloRoom);

export function RoomPage({ id }: { readonly id: string }) {
  const credentials = useCredentials(id);
  const room = useConnection(id, credentials);
  const status = room.status.value;
  const live = room.match.value;
  const state = live?.state.value;
  const game = state && gameOf(state);
  const { value: map, error: mapError } = useAsyncValue(
    async (signal) => (game?.hasMap ? getRoomMap(id, signal) : undefined),
    [id, game],
  );
  const match = useMemo(() => live && { ...live, map }, [live, map]);
  const invitation = useInvitation(credentials.invite, state);
  const lesson = useLayer("lesson");

  const words = m.seats.failure;
  if (status === "gone") return <ErrorPage title={words.gone()}>{words.goneAdvice()}</ErrorPage>;
  if (status === "outdated" || (state && !game)) {
    return (
      <ErrorPage title={words.outdated()} offerReload>
        {words.outdatedAdvice()}
      </ErrorPage>
    );
  }
  if (mapError) {
    return (
      <ErrorPage title={words.noMap()} offerReload>
        {mapError.message}
      </ErrorPage>
    );
  }
  if (lesson.isOpen && game?.Lesson) return <game.Lesson onDone={lesson.close} />;
  if (!match || !state || !game || (game.hasMap && !map)) {
    return <LoadingScreen room={room} />;
  }
  const remark = room.token ? undefined : whyWatching(credentials, state);
  if (state.mode === "solo" && hasSolo(game)) {
    return <SoloRoom key={room.token} {...{ room, game, match, remark }} />;
  }
  const join = invitation.stage === "offered" && (
    <JoinCard room={id} game={game} state={state} invitation={invitation} onLearn={lesson.open} />
  );
  return (
    <RoomScreen
      key={room.token}
      room={room}
      game={game}
      match={match}
      join={join}
      onJoin={invitation.stage === "declined" ? invitation.reconsider : undefined}
      remark={remark}
    />
  );
}

/** A connection with the credentials' token. If the server refuses that, the next is tried. */
function useConnection(id: string, { token, hostInvite, refuseToken }: Credentials) {
  const room = useMemo(
    () => new RoomConnection(id, token, { stored: "seat", invite: hostInvite }),
    [id, token],
  );
  useLayoutEffect(() => {
    const leave = token ? attend(token) : undefined;
    return () => {
      room.close();
      leave?.();
    };
  }, [room]);
  const denied = room.status.value === "denied";
  useEffect(() => {
    if (denied) refuseToken();
  }, [room, denied]);
  return room;
}

/** Words for someone who came for a seat and has none. */
function whyWatching({ invite, invited, refused }: Credentials, state: State): string | undefined {
  const words = m.seats.watching;
  if (invite) return undefined;
  if (invited) return state.status === "waiting" ? words.wrongInvite() : words.usedInvite();
  return refused ? words.noSeat() : undefined;
}
