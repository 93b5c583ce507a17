import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export interface AsyncValue<T> {
  readonly value?: T;
  readonly error?: Error;
}

/**
 * The result of `load`, once it has one. When `inputs` change, its signal aborts and it is called
 * again; the old result stays until the new one arrives.
 */
export function useAsyncValue<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): AsyncValue<T> {
  const [loaded, setLoaded] = useState<AsyncValue<T>>({});
  useLayoutEffect(() => {
    const loading = new AbortController();
    const finish = (outcome: AsyncValue<T>) => loading.signal.aborted || setLoaded(outcome);
    load(loading.signal).then(
      (value) => finish({ value }),
      (error) => finish({ error }),
    );
    return () => loading.abort();
  }, inputs);
  return loaded;
}

export interface AsyncAction {
  readonly busy: boolean;
  readonly error?: string;
  /** Does nothing while an earlier piece of work is under way. */
  perform(work: () => Promise<unknown>): Promise<void>;
}

/** Work that a button starts: whether it is under way, and why it last failed. */
export function useAsyncAction(): AsyncAction {
  const [progress, setProgress] = useState<Omit<AsyncAction, "perform">>({ busy: false });
  return {
    ...progress,
    async perform(work) {
      if (progress.busy) return;
      setProgress({ busy: true });
      try {
        await work();
        setProgress({ busy: false });
      } catch (error) {
        setProgress({ busy: false, error: (error as Error).message });
      }
    },
  };
}

/** True once `condition` has held for `ms` without a break, so that brief trouble is not shown. */
export function useSustained(condition: boolean, ms: number): boolean {
  const [sustained, setSustained] = useState(false);
  useEffect(() => {
    const timeout = condition ? setTimeout(setSustained, ms, true) : undefined;
    return () => {
      clearTimeout(timeout);
      setSustained(false);
    };
  }, [condition, ms]);
  return condition && sustained;
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}
