/** Loading the player's own map from a file, and saying what is wrong with one. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../../api/http";
import type { MapFault, MapFile } from "../../../generated/wire";
import { m } from "../../../messages";
import { faultWords } from "../../../messages/refusals";
import { Icon, useAsyncAction } from "../../../ui";
import { ownMap } from "../storage";
import { placeName } from "../words";
import { readMapFile } from "./map-file";

interface MapFileLoader {
  readonly busy: boolean;
  /** Why the last file was turned away. */
  readonly problem: Error | undefined;
  load(input: HTMLInputElement): void;
  dismiss(): void;
}

/** A file that is turned away leaves the map that was loaded before it. */
export function useMapFile(onLoaded: (map: MapFile) => void): MapFileLoader {
  const { busy, perform } = useAsyncAction();
  const [problem, setProblem] = useState<Error>();
  const dismiss = () => setProblem(undefined);
  const load = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    dismiss();
    perform(async () => {
      await readMapFile(file).then((map) => {
        ownMap.value = map;
        onLoaded(map);
      }, setProblem);
      // So that choosing the same file again, once corrected, fires `change`.
      input.value = "";
    });
  };
  return { busy, problem, load, dismiss };
}

export function FileTile({ file, children }: { file: MapFileLoader; children: string }) {
  return (
    <label>
      <input
        type="file"
        aria-label={m.punballSetUp.ownMap.load()}
        onChange={({ currentTarget }) => file.load(currentTarget)}
      />
      <div class="thumbnail blank">
        <Icon name="plus" />
      </div>
      <span>{children}</span>
    </label>
  );
}

export function FileProblem({ file: { problem } }: { file: MapFileLoader }) {
  const alert = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => alert.current?.scrollIntoView({ block: "nearest" }), [problem]);
  if (!problem) return null;
  const faults = problem instanceof ApiError ? problem.faults.map(withPlace) : [];
  return (
    <div ref={alert} class="error-message faults" role="alert">
      {faults.length > 1 ? (
        <>
          <p>{m.punballSetUp.ownMap.faults({ count: faults.length })}</p>
          <ol>
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ol>
        </>
      ) : (
        <p>{faults[0] ?? problem.message}</p>
      )}
    </div>
  );
}

function withPlace(fault: MapFault): string {
  const words = faultWords(fault);
  return fault.at
    ? m.punballSetUp.ownMap.faultAt({ fault: words, place: placeName(fault.at) })
    : words;
}
