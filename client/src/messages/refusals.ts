/** The server's refusals and failures, in a player's words. */

import type { ErrorCode, MapFault, Params, ReasonParams, RefusalCode } from "../generated/wire";
import { m } from ".";

type Code = ErrorCode | RefusalCode;

/** A `refused` message or a failure's body. An older server sends no `reason` or `params`. */
export interface Refusal {
  readonly code: string;
  readonly reason?: string;
  readonly params?: Params;
  readonly message?: string;
}

/** Reasons about which a player needs to know no more than their code says. */
type WordedByCode =
  | Exclude<Code, "no_such_room">
  | "bad_choice"
  | "bad_clock_option"
  | "bad_counted_option"
  | "bad_field"
  | "bad_frame"
  | "bad_map_kind"
  | "bad_map_option"
  | "bad_push_auth"
  | "bad_push_endpoint"
  | "bad_push_key"
  | "bad_query"
  | "bad_round_option"
  | "bad_timing_option"
  | "body_too_large"
  | "body_too_slow"
  | "busy"
  | "clock_needs_two_devices"
  | "game_has_no_map"
  | "memory_full"
  | "no_solo"
  | "no_such_route"
  | "not_a_mode_to_ask_for"
  | "not_an_entrant"
  | "not_http"
  | "not_json"
  | "not_the_host"
  | "party_time_up"
  | "picture_not_drawn"
  | "push_endpoint_too_long"
  | "push_origin_not_listed"
  | "queue_full"
  | "request_too_slow"
  | "round_needs_bot"
  | "second_hello"
  | "server_full"
  | "stopping"
  | "store_away"
  | "store_full"
  | "store_unfit"
  | "text_frame"
  | "token_holds_no_seat"
  | "too_deep"
  | "too_many_matches"
  | "too_many_messages"
  | "too_many_requests"
  | "too_much_map_work"
  | "too_much_stored"
  | "unknown_game";

/** The catalogue fails this type if a reason has no words, or they need a param that it lacks. */
type WordsByReason = {
  readonly [R in Exclude<keyof ReasonParams, WordedByCode>]: (params: ReasonParams[R]) => string;
};

export function refusalWords({ code, reason = "", params = {}, message }: Refusal): string {
  const byReason: WordsByReason = { ...m.refusals.byReason, ...m.refusals.byMapFault };
  const byCode: Record<Code, () => string> = m.refusals.byCode;
  const words = lookUp(byReason, reason);
  if (words) return words(params);
  // A map's maker is better served by the fault's place and cause in English than by neither.
  if (code === "bad_map" && message) return message;
  return (lookUp(byCode, code) ?? m.refusals.unknown)(params);
}

/** One of a map file's faults, with its place in the file. */
export function faultWords(fault: MapFault): string {
  return refusalWords({ code: "bad_map", ...fault });
}

/** A newer server may send a name that is not in the table. */
function lookUp(table: object, name: string): ((params: Params) => string) | undefined {
  return Object.entries(table).find(([key]) => key === name)?.[1];
}
