/** Fetching what a page shows, and telling the player while that fails. */

import "./fetching.css";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../../api/http";
import { backoffMs } from "../../../lib/delays";
import { m } from "../../../messages";
import { Button, ErrorMessage, useAsyncValue, useSustained } from "../../../ui";

const SLOW_MS = 600;

export interface Fetched<T> {
  readonly value?: T;
  readonly error?: Error;
  /** Ask again, without waiting for the next try. */
  retry(): void;
}

function mayPass(error: unknown): boolean {
  return error instanceof ApiError && error.transient;
}

/** Like `useAsyncValue`, but after an error that may pass it also tries again, with backoff. */
export function useFetched<T>(load: () => Promise<T>, inputs: readonly unknown[]): Fetched<T> {
  const [retries, setRetries] = useState(0);
  const { value, error } = useAsyncValue(load, [...inputs, retries]);
  const retry = () => setRetries((count) => count + 1);
  useEffect(() => {
    const timeout = mayPass(error) ? setTimeout(retry, backoffMs(retries + 2)) : undefined;
    return () => clearTimeout(timeout);
  }, [error]);
  return { value, error, retry };
}

/** Stands in for a value that is slow to come, or that cannot be had. */
export function Fetching({ of, children }: { of: Fetched<unknown>; children: string }) {
  const { value, error, retry } = of;
  const slow = useSustained(value === undefined, SLOW_MS);
  if (!error) return slow ? <p role="status">{children}</p> : null;
  if (!mayPass(error)) return <ErrorMessage>{error.message}</ErrorMessage>;
  return (
    <div class="fetching">
      <ErrorMessage>{m.punballSetUp.retrying({ problem: error.message })}</ErrorMessage>
      <Button icon="replay" onClick={retry}>
        {m.common.tryAgain()}
      </Button>
    </div>
  );
}
