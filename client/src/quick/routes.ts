import { request } from "../api/http";
import type { LiveGames, Paired, QueueRequest } from "../generated/wire";

/** The server holds the request for up to 2 s, in case someone comes. */
export function askQueue(ticket: QueueRequest): Promise<Paired> {
  return request("queue", ticket);
}

/** The request is sent even if the tab is closing. */
export function leaveQueue(token: string): Promise<Paired> {
  return request("queue/leave", { token }, { keepalive: true });
}

export function getLiveGames(): Promise<LiveGames> {
  return request("live");
}
