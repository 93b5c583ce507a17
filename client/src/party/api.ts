/** The parties' routes. Each asks once, and rejects with an `ApiError`. */

import { request } from "../api/http";
import type {
  HostCommand,
  NewParty,
  Paired,
  Party,
  PartyCreated,
  PartyJoined,
} from "../generated/wire";
import { BREAK_MS } from "./pace";

export function createParty(party: NewParty): Promise<PartyCreated> {
  return request("parties", party);
}

export function viewParty(code: string, token?: string): Promise<Party> {
  return request(`parties/${code}/view`, { token });
}

export function joinParty(code: string, token: string, name?: string): Promise<PartyJoined> {
  return request(`parties/${code}/join`, { token, name, break_ms: BREAK_MS });
}

export function askForMatch(code: string, token: string): Promise<Paired> {
  return request(`parties/${code}/next`, { token });
}

/**
 * Withdraws the ticket that `askForMatch` leaves. It answers with a match if that is too late.
 * It is sent as a phone locks or a tab closes, so it must outlive the page.
 */
export function stopAsking(code: string, token: string): Promise<Paired> {
  return request(`parties/${code}/leave`, { token }, { keepalive: true });
}

export function commandParty(code: string, command: HostCommand): Promise<unknown> {
  return request(`parties/${code}/host`, command);
}
