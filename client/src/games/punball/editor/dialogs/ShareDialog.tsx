import "./share-dialog.css";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../../../api/http";
import type { MapFile } from "../../../../generated/wire";
import { m } from "../../../../messages";
import { LinkBox } from "../../../../room/LinkBox";
import { Button, Dialog, ErrorMessage, useAsyncValue } from "../../../../ui";
import { StaticSheet } from "../../art";
import { shareMap } from "../../routes";
import { sharedPath } from "../shared-link";
import { saveMapFile } from "../store/save-file";

interface Props {
  readonly map: MapFile;
  /** Called if the server refuses the map itself. */
  readonly onFaults: () => void;
  readonly onClose: () => void;
}

/** Shares the map as it opens. The same map always gets the same link. */
export function ShareDialog({ map, onFaults, onClose }: Props) {
  const [tries, setTries] = useState(0);
  const { value, error } = useAsyncValue(() => shareMap(map), [map, tries]);
  const words = m.editor.share;
  useEffect(() => {
    if (error instanceof ApiError && error.faults.length) onFaults();
  }, [error]);
  return (
    <Dialog title={words.title()} onClose={onClose}>
      <div class="share-picture">
        <StaticSheet map={map} />
        <p class="small">{words.snapshot()}</p>
      </div>
      {value && <LinkBox kind="map" path={sharedPath(value.id)} />}
      {!value && !error && <p role="status">{words.making()}</p>}
      {error && (
        <>
          <ErrorMessage>{error.message}</ErrorMessage>
          <div class="buttons">
            <Button tone="yellow" icon="replay" onClick={() => setTries(tries + 1)}>
              {m.common.tryAgain()}
            </Button>
            <Button onClick={() => saveMapFile(map)}>{m.editor.saveFile()}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
