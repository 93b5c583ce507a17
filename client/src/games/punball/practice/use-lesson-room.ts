import { useEffect, useMemo, useState } from "preact/hooks";
import type { ApiError } from "../../../api/http";
import { createRoom } from "../../../api/routes";
import { RoomConnection } from "../../../connection/room-connection";
import type { PunballState } from "../../../generated/wire";
import { backoffMs } from "../../../lib/delays";
import type { Match } from "../../../match/match";
import { m } from "../../../messages";
import { readEntry, writeEntry } from "../../../router";
import { useSustained } from "../../../ui";
import type { Lesson } from "./lessons";
import { passForRed, solo } from "./solo";

/** How long a room may take to open, and an open one to reconnect, before that is mentioned. */
const OPENING_MS = 4000;
const OUTAGE_MS = 1000;

interface Credentials {
  readonly room: string;
  readonly token: string;
}

export interface LessonRoom {
  /** Undefined until the room is open. */
  readonly match?: Match<PunballState>;
  /** Why the lesson cannot go on just now. */
  readonly trouble?: string;
  /** Begin again in a new room. */
  restart(): void;
}

/** Call when a lesson is over, so that the next does not open its room. */
export function forgetLessonRoom(): void {
  writeEntry({ lesson: undefined });
}

/**
 * A real room on the lesson's map, so that it is played by the real rules. Its token is kept in the
 * tab's history entry: a reload comes back to it, and it is not among the browser's seats.
 */
export function useLessonRoom({ map, timing }: Lesson): LessonRoom {
  const [credentials, setCredentials] = useState(() => readEntry<Credentials>("lesson"));
  const [failure, setFailure] = useState<{ readonly error: ApiError; readonly count: number }>();

  useEffect(() => {
    if (credentials || failure?.error.transient === false) return;
    let wanted = true;
    const create = () =>
      createRoom({ game: "punball", mode: "local", options: { map, timing } }).then(
        ({ room, token }) => {
          if (!wanted) return;
          writeEntry({ lesson: { room, token } });
          setCredentials({ room, token });
          setFailure(undefined);
        },
        (error) => wanted && setFailure({ error, count: (failure?.count ?? 0) + 1 }),
      );
    const timeout = setTimeout(create, failure ? backoffMs(failure.count) : 0);
    return () => {
      wanted = false;
      clearTimeout(timeout);
    };
  }, [credentials, failure]);

  const room = useMemo(
    () => credentials && new RoomConnection(credentials.room, credentials.token),
    [credentials],
  );
  const live = room?.match.value as Match<PunballState> | undefined;
  const match = useMemo(() => live && solo({ ...live, map }), [live]);
  useEffect(() => () => room?.close(), [room]);
  useEffect(() => live && passForRed(live), [live]);

  function restart() {
    forgetLessonRoom();
    setCredentials(undefined);
    setFailure(undefined);
  }

  const status = room?.status.value;
  useEffect(() => {
    if (status === "gone" || status === "denied") restart();
  }, [status]);
  const stalled = status !== "live" || !!room?.unavailable.value;
  const down = useSustained(stalled, match ? OUTAGE_MS : OPENING_MS);

  function trouble(): string | undefined {
    if (failure?.error.status) return failure.error.message;
    if (status === "outdated") return m.practice.server.outdated();
    if (room?.blocked.value) return m.practice.server.blocked();
    return failure || down ? m.practice.server.retrying() : undefined;
  }
  return { match, trouble: trouble(), restart };
}
