import "./editor.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { request } from "../../../api/http";
import type { MapFile } from "../../../generated/wire";
import { m } from "../../../messages";
import { query, setQuery } from "../../../router";
import { Page } from "../../../ui";
import { getMapOnce } from "../routes";
import { NotOpenedDialog } from "./dialogs/NotOpenedDialog";
import { EditorScreen } from "./EditorScreen";
import { EditorModel } from "./editor-model";
import { type Draft, newDraft, resumeDraft } from "./store/drafts";

/** Fetches the map that the address names, if it names one. */
function linkedMap(): Promise<MapFile> | undefined {
  const [from, room] = [query("from"), query("room")];
  if (from) return getMapOnce(from);
  return room ? request(`rooms/${encodeURIComponent(room)}/map`) : undefined;
}

/** The link counts once, so that a reload keeps what has been drawn since. */
function forgetLink(): void {
  setQuery({ from: undefined, room: undefined });
}

export function EditorPage() {
  const [draft, setDraft] = useState(resumeDraft);
  const [link, setLink] = useState(linkedMap);
  const [failure, setFailure] = useState<Error>();
  const model = useMemo(() => new EditorModel(draft), [draft.id]);

  const open = (next: Draft) => {
    forgetLink();
    setDraft(next);
  };
  useLayoutEffect(() => {
    let wanted = true;
    link
      ?.then((map) => wanted && open(newDraft(map)))
      .catch(setFailure)
      .then(() => setLink(undefined));
    return () => {
      wanted = false;
    };
  }, [link]);

  if (link) {
    return (
      <Page title={m.editor.title()}>
        <p role="status">{m.editor.open.fetching()}</p>
      </Page>
    );
  }
  return (
    <EditorScreen key={draft.id} model={model} onOpen={open}>
      {failure && (
        <NotOpenedDialog
          failure={failure}
          onRetry={() => {
            setFailure(undefined);
            setLink(linkedMap());
          }}
          onClose={() => {
            setFailure(undefined);
            forgetLink();
          }}
        />
      )}
    </EditorScreen>
  );
}
