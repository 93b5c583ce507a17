/** Punball's own HTTP routes. As in `api/routes.ts`, a function that takes a `signal` retries. */

import { fetchWithRetry, request } from "../../api/http";
import type { LeaderboardPage, LeaderboardRow, MapFile, MapList } from "../../generated/wire";

export function getMapList(): Promise<MapList> {
  return request("maps");
}

export function getMap(id: string, signal: AbortSignal): Promise<MapFile> {
  return fetchWithRetry(`maps/${id}`, signal);
}

/** Resolves to the map in this file, or rejects with its first fault. */
export function checkMap(file: Blob): Promise<MapFile> {
  return request("maps/check", file);
}

/** An empty `map` means all maps. */
export function getLeaderboardPage(
  map: string,
  limit: number,
  offset: number,
): Promise<LeaderboardPage> {
  return request(`leaderboard?map=${encodeURIComponent(map)}&limit=${limit}&offset=${offset}`);
}

export function getLeaderboardRow(run: string, signal: AbortSignal): Promise<LeaderboardRow> {
  return fetchWithRetry(`leaderboard/${run}`, signal);
}
