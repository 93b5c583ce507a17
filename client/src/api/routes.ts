/**
 * One function for each HTTP route that all games share. A game's own routes are in its folder.
 * A function that takes a `signal` retries until the signal aborts; the others ask once.
 */

import type {
  ChangesRequest,
  Joined,
  JoinRequest,
  NewRoom,
  RoomChanges,
  RoomCreated,
  RoomLog,
  SiteInfo,
} from "../generated/wire";
import { buildOf } from "../lib/other-nodes";
import { siteUrl } from "../lib/site-url";
import { fetchWithRetry, request, send } from "./http";

const UP_CHECK_TIMEOUT_MS = 5000;

export function createRoom(room: NewRoom): Promise<RoomCreated> {
  return request("rooms", room, { needsNewNode: !!room.options?.clock });
}

export function joinRoom(room: string, guest: JoinRequest): Promise<Joined> {
  return request(`rooms/${room}/join`, guest);
}

/** `rooms` gives the `seq` last known of each, or -1. At most `MOST_ROOMS_POLLED` at once. */
export function getRoomChanges(rooms: ChangesRequest["rooms"]): Promise<RoomChanges> {
  return request("rooms/changes", { rooms });
}

export function getRoomLog(room: string, signal: AbortSignal): Promise<RoomLog> {
  return fetchWithRetry(`rooms/${room}/log`, signal);
}

/** Only the room's game knows the map's type. */
export function getRoomMap(room: string, signal: AbortSignal): Promise<unknown> {
  return fetchWithRetry(`rooms/${room}/map`, signal);
}

export function getSiteInfo(signal: AbortSignal): Promise<SiteInfo> {
  return fetchWithRetry("site", signal, { needsNewNode: true });
}

/** The build of whichever node answers, if that node is ready to serve. */
export async function getReadyBuild(): Promise<string | undefined> {
  const { response } = await send("ready");
  return response?.ok ? buildOf(response) : undefined;
}

/** Whether the server itself answers, and not just a proxy or a Wi-Fi login page in its place. */
export async function isServerUp(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout?.(UP_CHECK_TIMEOUT_MS);
    const response = await fetch(siteUrl("api/site"), { cache: "no-store", signal });
    await response.json();
    return response.status < 500;
  } catch {
    return false;
  }
}
