import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { m } from "../messages";
import { LoadingScreen } from "./LoadingScreen";
import { type RoomExtras, RoomScreen } from "./RoomScreen";
import { type GameOf, useRoom } from "./use-room";

interface Props extends Omit<RoomExtras, "resultActions"> {
  readonly id: string;
  /** The token of a seat. Without one, the room is watched. */
  readonly token: string | undefined;
  readonly gameOf: GameOf;
  readonly resultActions: (match: Match<State>) => ComponentChildren;
}

/**
 * A room that fills the window, shown by a page that has an address of its own, such as a party's.
 * That page holds the token, so the seat is not stored, and the inbox does not list it.
 */
export function LiveRoom(props: Props) {
  return <OneRoom key={`${props.id}/${props.token}`} {...props} />;
}

function OneRoom({ id, token, gameOf, resultActions, ...extras }: Props) {
  const [refused, setRefused] = useState(false);
  const { room, game, match, failure } = useRoom(id, refused ? undefined : token, gameOf, {
    stored: "actions",
  });
  const denied = room.status.value === "denied";
  useEffect(() => {
    if (denied) setRefused(true);
  }, [denied]);

  if (failure) return failure;
  if (!game || !match) return <LoadingScreen room={room} />;
  const remark = refused ? m.seats.watching.noSeat() : undefined;
  const shown = { room, game, match, remark, resultActions: resultActions(match) };
  return <RoomScreen {...shown} {...extras} />;
}
