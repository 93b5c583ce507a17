/**
 * One function for each HTTP route that all games share. A game's own routes are in its folder.
 * A function that takes a `signal` retries until the signal aborts; the others ask once.
 */

import type {
  Joined,
  JoinRequest,
  NewRoom,
  RoomCreated,
  RoomLog,
  RoomPosition,
  SiteInfo,
} from "../generated/wire";
import { fetchWithRetry, request } from "./http";

export function createRoom(room: NewRoom): Promise<RoomCreated> {
  return request("rooms", room);
}

export function joinRoom(room: string, guest: JoinRequest): Promise<Joined> {
  return request(`rooms/${room}/join`, guest);
}

export function getRoomPosition(room: string): Promise<RoomPosition> {
  return request(`rooms/${room}`);
}

export function getRoomLog(room: string, signal: AbortSignal): Promise<RoomLog> {
  return fetchWithRetry(`rooms/${room}/log`, signal);
}

/** Only the room's game knows the map's type. */
export function getRoomMap(room: string, signal: AbortSignal): Promise<unknown> {
  return fetchWithRetry(`rooms/${room}/map`, signal);
}

export function getSiteInfo(signal: AbortSignal): Promise<SiteInfo> {
  return fetchWithRetry("site", signal);
}
