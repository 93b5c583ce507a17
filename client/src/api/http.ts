/** JSON requests to the server's API, with timeouts, errors and retries. */

import type { ErrorBody, MapFault } from "../generated/wire";
import { backoffMs, sleep } from "../lib/delays";
import { siteUrl } from "../lib/site-url";
import { m } from "../messages";
import { refusalWords } from "../messages/refusals";

const TIMEOUT_MS = 15_000;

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
export async function request<T>(route: string, body?: object, init?: RequestInit): Promise<T> {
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
  const json = await response?.json().catch(() => undefined);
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

/** GET the route, and retry after transient errors until `signal` aborts. */
export async function fetchWithRetry<T>(route: string, signal: AbortSignal): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await request<T>(route);
    } catch (error) {
      if (!(error instanceof ApiError && error.transient)) throw error;
      await sleep(backoffMs(failures));
      if (signal.aborted) throw error;
    }
  }
}
