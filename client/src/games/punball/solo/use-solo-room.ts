/** A real room in mode `solo`, for a lesson, a mission or a daily sheet. It is not in the inbox. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { ApiError } from "../../../api/http";
import { createRoom } from "../../../api/routes";
import { RoomConnection } from "../../../connection/room-connection";
import type { MapFile, PunballState } from "../../../generated/wire";
import { backoffMs } from "../../../lib/delays";
import type { RoomOptions } from "../../../match/game-module";
import type { Match } from "../../../match/match";
import { Restartable } from "../../../match/restartable";
import { m } from "../../../messages";
import { readEntry, writeEntry } from "../../../router";
import { useSustained } from "../../../ui";

/** How long a room may take to open, and an open one to reconnect, before that is mentioned. */
const OPENING_MS = 4000;
const OUTAGE_MS = 1000;

export interface Credentials {
  readonly room: string;
  readonly token: string;
}

/** Where a room's credentials are kept. While it has none, a room is made. */
export interface CredentialStore {
  readonly credentials: Credentials | undefined;
  keep(credentials: Credentials): void;
  /** The server no longer knows the room. */
  lose(): void;
}

export interface SoloRoom {
  /** Undefined until the room is open. */
  readonly open?: { readonly room: RoomConnection; readonly attempt: Restartable<PunballState> };
  /** Why play cannot go on just now. */
  readonly trouble?: string;
  /** The trouble will not pass without a reload. */
  readonly stuck: boolean;
}

/** Keeps credentials in the tab's history entry, so that a reload or Back finds the same room. */
export function useEntryStore(name: string): CredentialStore {
  const [credentials, setCredentials] = useState(() => readEntry<Credentials>(name));
  const keep = (kept?: Credentials) => {
    writeEntry({ [name]: kept });
    setCredentials(kept);
  };
  return { credentials, keep, lose: () => keep() };
}

/** `map` is the file of the map that `options` name. */
export function useSoloRoom(map: MapFile, options: RoomOptions, store: CredentialStore): SoloRoom {
  const failure = useRoomCreation(options, store);
  const { room: id, token } = store.credentials ?? {};
  const room = useMemo(
    () => (id ? new RoomConnection(id, token, { stored: "actions" }) : undefined),
    [id, token],
  );
  useEffect(() => () => room?.close(), [room]);
  const live = room?.match.value as Match<PunballState> | undefined;
  const open = useMemo(
    () => room && live && { room, attempt: new Restartable({ ...live, map }) },
    [live],
  );

  const status = room?.status.value;
  useEffect(() => {
    if (status === "gone" || status === "denied") store.lose();
  }, [status]);
  const stalled = status !== "live" || !!room?.unavailable.value;
  const down = useSustained(stalled, open ? OUTAGE_MS : OPENING_MS);

  function trouble(): string | undefined {
    const words = m.practice.server;
    if (failure?.status) return failure.message;
    if (status === "outdated") return words.outdated();
    if (room?.blocked.value) return words.blocked();
    return failure || down ? words.retrying() : undefined;
  }
  const stuck = status === "outdated" || failure?.transient === false;
  return { open, trouble: trouble(), stuck };
}

/** Makes a room whenever the store has none, and tries again after a failure that may pass. */
function useRoomCreation(options: RoomOptions, store: CredentialStore): ApiError | undefined {
  const [failure, setFailure] = useState<{ readonly error: ApiError; readonly count: number }>();
  const needed = !store.credentials;
  useEffect(() => {
    if (!needed || failure?.error.transient === false) return;
    let wanted = true;
    const create = () =>
      createRoom({ game: "punball", mode: "solo", options }).then(
        ({ room, token }) => {
          if (!wanted) return;
          store.keep({ room, token });
          setFailure(undefined);
        },
        (error) => wanted && setFailure({ error, count: (failure?.count ?? 0) + 1 }),
      );
    const timeout = setTimeout(create, failure ? backoffMs(failure.count) : 0);
    return () => {
      wanted = false;
      clearTimeout(timeout);
    };
  }, [needed, failure]);
  return needed ? failure?.error : undefined;
}
