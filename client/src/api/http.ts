/** JSON requests to the server's API, with timeouts, errors and retries. */

import { signal } from "@preact/signals";
import type { ErrorBody, MapFault } from "../generated/wire";
import { backoffMs, sleep } from "../lib/delays";
import { buildOf, MOST_TRIES, ownBuild, tryAnotherNode } from "../lib/other-nodes";
import { siteUrl } from "../lib/site-url";
import { m } from "../messages";
import { refusalWords } from "../messages/refusals";

const TIMEOUT_MS = 15_000;
/** How a node of any build fails a request that only a later one can serve. */
const TOO_NEW = ["not_found", "wrong_method", "newer_format"];
/** Release 0.1.0 also fails in these ways on a map, a mode or a field that it does not know. */
const TOO_NEW_FOR_0_1_0 = [...TOO_NEW, "no_such_map", "bad_map", "bad_options", "malformed"];

/** The latest build that has answered, other than this tab's own. */
export const otherBuildSeen = signal<string>();
let requestsUnderWay = 0;

export interface RequestOptions extends RequestInit {
  /** Release 0.1.0 would answer as if all were well, but ignore a part of the request. */
  readonly needsNewNode?: boolean;
}

/** An error response, or status 0 when no usable response came. The message can be shown. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
    readonly reason?: string,
    /** All that is wrong with a map. `faultWords` puts one into words. */
    readonly faults: readonly MapFault[] = [],
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get transient(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * GET the route, or POST `body` to it. A Blob is sent as it is, and anything else as JSON. Rejects
 * with an `ApiError`.
 */
export async function request<T>(
  route: string,
  body?: object,
  options: RequestOptions = {},
): Promise<T> {
  requestsUnderWay++;
  const { response, json } = await sendToAbleNode(route, body, options).finally(() => {
    requestsUnderWay--;
  });
  if (response?.ok && json) return json;
  if (response && json?.code) {
    const failure: ErrorBody = json;
    const { code, reason, faults } = failure;
    throw new ApiError(response.status, refusalWords(failure), code, reason, faults);
  }
  // A proxy turns a very large body away by itself, with a page of its own.
  if (response?.status === 413) throw new ApiError(413, m.refusals.byCode.too_large(), "too_large");
  throw new ApiError(0, m.refusals.unreachable());
}

export function isRequestUnderWay(): boolean {
  return requestsUnderWay > 0;
}

/** During an upgrade, a request that is too new for one node is sent again, to reach another. */
async function sendToAbleNode(route: string, body: object | undefined, options: RequestOptions) {
  for (let tries = 1; ; tries++) {
    const answer = await send(route, body, options);
    const { response, json } = answer;
    const isTooNew = buildOf(response)
      ? TOO_NEW.includes(json?.code)
      : TOO_NEW_FOR_0_1_0.includes(json?.code) || (response?.ok && json && options.needsNewNode);
    if (!isTooNew || tries === MOST_TRIES) return answer;
    await tryAnotherNode(tries, response);
  }
}

/** One try, which never rejects. */
export async function send(route: string, body?: object, init?: RequestInit) {
  const post = body && {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(siteUrl(`api/${route}`), {
    ...init,
    ...post,
    headers: { Prefer: "reasons", ...(post && { "Content-Type": "application/json" }) },
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch(() => undefined);
  const build = buildOf(response);
  if (build && build !== ownBuild()) otherBuildSeen.value = build;
  return { response, json: await response?.json().catch(() => undefined) };
}

/** GET the route, and retry after transient errors until `signal` aborts. */
export async function fetchWithRetry<T>(
  route: string,
  signal: AbortSignal,
  options?: RequestOptions,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await request<T>(route, undefined, options);
    } catch (error) {
      if (!(error instanceof ApiError && error.transient)) throw error;
      await sleep(backoffMs(failures));
      if (signal.aborted) throw error;
    }
  }
}
