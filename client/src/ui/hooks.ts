import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: Error;
}

/** What `load` gives, once it has. It runs again when `inputs` change; its signal then aborts. */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useLayoutEffect(() => {
    const loading = new AbortController();
    const finish = (outcome: Loaded<T>) => loading.signal.aborted || setLoaded(outcome);
    load(loading.signal).then(
      (value) => finish({ value }),
      (error) => finish({ error }),
    );
    return () => loading.abort();
  }, inputs);
  return loaded;
}

export interface Errand {
  readonly busy: boolean;
  readonly fault?: string;
  /** Does nothing while an earlier piece of work is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Work that a button starts: whether it is under way, and why it last failed. */
export function useErrand(): Errand {
  const [progress, setProgress] = useState<Omit<Errand, "run">>({ busy: false });
  return {
    ...progress,
    async run(work) {
      if (progress.busy) return;
      setProgress({ busy: true });
      try {
        await work();
        setProgress({ busy: false });
      } catch (error) {
        setProgress({ busy: false, fault: (error as Error).message });
      }
    },
  };
}

/** True once `condition` has held for `ms`, so that a moment's trouble is not reported. */
export function useLasting(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = condition ? setTimeout(setLasted, ms, true) : undefined;
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition, ms]);
  return condition && lasted;
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}
