/** The server's HTTP routes. */

import type { Diff, Mode, Snapshot } from "../generated/wire";

const TIMEOUT_MS = 15_000;

/** The server's refusal, or status 0 when no answer came. The message is fit to show. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }

  /** Asking again later may well succeed. */
  get transient(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** An address on this site, wherever it is mounted. `path` has no leading slash. */
export function siteUrl(path: string): URL {
  return new URL(path, document.baseURI);
}

/** GET the route, or POST `body` to it: a file as it is, else as JSON. Rejects with an `ApiError`. */
export async function request<T>(route: string, body?: object): Promise<T> {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(siteUrl(`api/${route}`), {
    ...post,
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch(() => undefined);
  const json = await response?.json().catch(() => undefined);
  if (response?.ok && json) return json;
  if (response && json?.message) throw new ApiError(response.status, json.message);
  throw new ApiError(0, "The server cannot be reached. Check your connection and try again.");
}

/** The pause before another try: it doubles up to 4 s, with jitter so that clients spread out. */
export function backoffMs(failures: number): number {
  return Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);
}

/** GET the route until it answers, is refused for a lasting reason, or `signal` aborts. */
export async function fetchWithRetry<T>(
  route: string,
  signal: AbortSignal,
  again = (error: ApiError) => error.transient,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await request<T>(route);
    } catch (error) {
      if (!(error instanceof ApiError && again(error))) throw error;
      await new Promise((resolve) => setTimeout(resolve, backoffMs(failures)));
      if (signal.aborted) throw error;
    }
  }
}

export type Position = Omit<Snapshot, "t">;

export interface Log extends Position {
  readonly diffs: readonly Diff[];
}

export interface NewRoom {
  readonly game: string;
  readonly mode: Mode;
  readonly options: object;
  readonly name: string;
}

export interface MadeRoom {
  readonly room: string;
  readonly token: string;
  readonly invite?: string;
}
