import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { getRoomMap } from "../api/routes";
import { attend } from "../connection/courier";
import {
  type ConnectionOptions,
  type ConnectionStatus,
  RoomConnection,
} from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { m } from "../messages";
import { ErrorPage, useAsyncValue } from "../ui";

/** The registry's look-up. It is handed in, since the games import this folder. */
export type GameOf = (state: State) => Game | undefined;

interface OpenRoom {
  readonly room: RoomConnection;
  /** Undefined until the first position has arrived. */
  readonly game?: Game;
  /** Undefined until the map has arrived too. */
  readonly match?: Match<State>;
  /** The page to show in place of a room that cannot be opened. */
  readonly failure?: VNode;
}

/** Connects to a room while the caller is mounted, and fetches its map. `id` must not change. */
export function useRoom(
  id: string,
  token: string | undefined,
  gameOf: GameOf,
  options: ConnectionOptions,
): OpenRoom {
  const room = useMemo(() => new RoomConnection(id, token, options), [id, token]);
  useLayoutEffect(() => {
    const leave = token ? attend(token) : undefined;
    return () => {
      room.close();
      leave?.();
    };
  }, [room]);

  const live = room.match.value;
  const game = live && gameOf(live.state.value);
  const { value: map, error } = useAsyncValue(
    async (signal) => (game?.hasMap ? getRoomMap(id, signal) : undefined),
    [id, game],
  );
  const match = useMemo(() => live && { ...live, map }, [live, map]);
  const failure = failurePage(live && !game ? "outdated" : room.status.value, error);
  return { room, game, match: game?.hasMap && !map ? undefined : match, failure };
}

function failurePage(status: ConnectionStatus, mapError: Error | undefined): VNode | undefined {
  const words = m.seats.failure;
  if (status === "gone") return <ErrorPage title={words.gone()}>{words.goneAdvice()}</ErrorPage>;
  if (status === "outdated") {
    return (
      <ErrorPage title={words.outdated()} offerReload>
        {words.outdatedAdvice()}
      </ErrorPage>
    );
  }
  return (
    mapError && (
      <ErrorPage title={words.noMap()} offerReload>
        {mapError.message}
      </ErrorPage>
    )
  );
}
