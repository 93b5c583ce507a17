import { useEffect } from "preact/hooks";
import { gameOf } from "../games/registry";
import type { State } from "../generated/wire";
import { hasSolo } from "../match/challenge";
import { gameNameOf } from "../match/state";
import { m } from "../messages";
import { AfterMatch } from "../quick";
import { type Credentials, useCredentials } from "../room/credentials";
import { JoinCard } from "../room/JoinCard";
import { LoadingScreen } from "../room/LoadingScreen";
import { RoomScreen } from "../room/RoomScreen";
import { useInvitation } from "../room/use-invitation";
import { useLesson } from "../room/use-lesson";
import { useRoom } from "../room/use-room";
import { lazy } from "../ui";

const SoloRoom = lazy(async () => (await import("../room/SoloRoom")).SoloRoom);

/** The room at a link, for whoever opens it: a player, an invited guest or a spectator. */
export function RoomPage({ id }: { readonly id: string }) {
  const credentials = useCredentials(id);
  const { room, game, match, failure } = useRoom(id, credentials.token, gameOf, {
    stored: "seat",
    invite: credentials.hostInvite,
  });
  const state = room.match.value?.state.value;
  const invitation = useInvitation(credentials.invite, state);
  const lesson = useLesson(game);
  const denied = room.status.value === "denied";
  useEffect(() => {
    if (denied) credentials.refuseToken();
  }, [room, denied]);
  // A guest may join, or another tab take the seat, while the lesson is open.
  const onTheClock = !!room.token && !!state?.deadline;
  useEffect(() => {
    if (onTheClock) lesson.close();
  }, [onTheClock, !lesson.screen]);

  if (failure) return failure;
  if (lesson.screen && !onTheClock) return lesson.screen;
  if (!match || !state || !game) return <LoadingScreen room={room} />;
  const remark = room.token ? undefined : whyWatching(credentials, state);
  if (state.mode === "solo" && hasSolo(game)) {
    return <SoloRoom key={room.token} {...{ room, game, match, remark }} />;
  }
  const join = invitation.stage === "offered" && (
    <JoinCard room={id} game={game} state={state} invitation={invitation} lesson={lesson} />
  );
  return (
    <RoomScreen
      key={room.token}
      room={room}
      game={game}
      match={match}
      join={join}
      lesson={lesson}
      survivesReload={!join}
      onJoin={invitation.stage === "declined" ? invitation.reconsider : undefined}
      remark={remark}
      resultActions={
        room.token && state.paired_by === "queue" && <AfterMatch game={gameNameOf(state)} />
      }
    />
  );
}

/** Words for someone who came for a seat and has none. */
function whyWatching({ invite, invited, refused }: Credentials, state: State): string | undefined {
  const words = m.seats.watching;
  if (invite) return undefined;
  if (invited && state.unjoined) return m.refusals.byReason.invite_withdrawn();
  if (invited) return state.status === "waiting" ? words.wrongInvite() : words.usedInvite();
  return refused ? words.noSeat() : undefined;
}
