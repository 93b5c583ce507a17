/** Punball's own HTTP routes. As in `api/routes.ts`, a function that takes a `signal` retries. */

import { fetchWithRetry, request } from "../../api/http";
import type {
  DailyCount,
  LeaderboardPage,
  LeaderboardRow,
  MapFile,
  MapList,
  MapShared,
  PunballAction,
} from "../../generated/wire";

/** Without a `kind`, the ten battlefields. */
export function getMapList(kind?: "skirmish" | "mission"): Promise<MapList> {
  return request(kind ? `maps?kind=${kind}` : "maps", undefined, { needsNewNode: !!kind });
}

/** Like `getMap`, but it asks only once. */
export function getMapOnce(id: string): Promise<MapFile> {
  return request(mapRoute(id));
}

export function getMap(id: string, signal: AbortSignal): Promise<MapFile> {
  return fetchWithRetry(mapRoute(id), signal);
}

/** Resolves to the map in this file, or rejects with its faults. */
export function checkMap(file: Blob): Promise<MapFile> {
  return request("maps/check", file);
}

/** Stores the map for anyone who has its id. Rejects as `checkMap` does. */
export function shareMap(map: MapFile): Promise<MapShared> {
  return request("maps", map);
}

export function getSolution(id: string): Promise<{ readonly actions: readonly PunballAction[] }> {
  return request(`${mapRoute(id)}/solution`);
}

/** `date` is written 2027-01-31. */
export function getDailyCount(date: string): Promise<DailyCount> {
  return request(`daily/${encodeURIComponent(date)}`);
}

function mapRoute(id: string): string {
  return `maps/${encodeURIComponent(id)}`;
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
