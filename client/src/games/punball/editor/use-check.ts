/** Asking the server what is wrong with the map, as it is drawn. */

import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../../api/http";
import type { MapFile } from "../../../generated/wire";
import { useFetched } from "../pages/Fetching";
import { checkMap } from "../routes";
import { type Fault, faultsOf } from "./words";

/** The map is sent once it has been left alone for this long. */
const SETTLE_MS = 300;

export interface Check {
  /** While `checking`, the faults are those of the map before. `unchecked` has none. */
  readonly status: "checking" | "unchecked" | "sound" | "faulty";
  readonly faults: readonly Fault[];
}

async function findFaults(map: MapFile): Promise<{ map: MapFile; faults: readonly Fault[] }> {
  try {
    await checkMap(new Blob([JSON.stringify(map)]));
    return { map, faults: [] };
  } catch (error) {
    if (!(error instanceof ApiError && error.faults.length)) throw error;
    return { map, faults: faultsOf(map, error.faults) };
  }
}

/** An answer about an earlier map is dropped. While the server is away, it keeps asking. */
export function useCheck(map: MapFile): Check {
  const [settled, setSettled] = useState(map);
  useEffect(() => {
    const timeout = setTimeout(setSettled, SETTLE_MS, map);
    return () => clearTimeout(timeout);
  }, [map]);
  const { value, error } = useFetched(() => findFaults(settled), [settled]);
  if (error) return { status: "unchecked", faults: [] };
  if (value?.map !== map) return { status: "checking", faults: value?.faults ?? [] };
  return { status: value.faults.length ? "faulty" : "sound", faults: value.faults };
}
