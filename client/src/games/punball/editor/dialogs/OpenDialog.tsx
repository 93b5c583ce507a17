import "./open-dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MapFile } from "../../../../generated/wire";
import { m } from "../../../../messages";
import { Button, Choice, Dialog, Icon } from "../../../../ui";
import { type Draft, newDraft } from "../store/drafts";
import { type LoadedFile, loadMapFile } from "../store/load-file";
import { BuiltInShelf, DraftShelf } from "./shelves";

const SHELVES = ["drafts", "skirmish", "battle", "mission"] as const;
type Shelf = (typeof SHELVES)[number];

interface Props {
  readonly current: Draft;
  readonly onOpen: (draft: Draft) => void;
  readonly onClose: () => void;
}

/** A blank page, a file, one of the player's drafts, or a copy of one of the game's maps. */
export function OpenDialog({ current, onOpen, onClose }: Props) {
  const [shelf, setShelf] = useState<Shelf>("drafts");
  const [refused, setRefused] = useState<LoadedFile>();
  const words = m.editor.open;

  const open = (draft: Draft) => {
    onClose();
    onOpen(draft);
  };
  const begin = (map?: MapFile) => {
    try {
      open(newDraft(map));
    } catch (error) {
      setRefused({ problems: [(error as Error).message] });
      setShelf("drafts");
    }
  };
  const load = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    const loaded = await loadMapFile(file);
    // The dialog may have been closed meanwhile.
    if (!input.isConnected) return;
    // So that choosing the same file again, once corrected, fires `change`.
    input.value = "";
    if (loaded.problems.length) setRefused(loaded);
    else begin(loaded.map);
  };

  return (
    <Dialog title={words.title()} onClose={onClose}>
      <div class="open-map">
        <div class="buttons">
          <Button tone="yellow" icon="pencil" onClick={() => begin()}>
            {words.blank()}
          </Button>
          <label class="button">
            <Icon name="plus" />
            {words.file()}
            <input type="file" onChange={({ currentTarget }) => load(currentTarget)} />
          </label>
        </div>
        {refused && (
          <Problems problems={refused.problems}>
            {refused.map && (
              <>
                <p class="small">{words.mendHelp()}</p>
                <Button tone="yellow" onClick={() => begin(refused.map)}>
                  {words.mend()}
                </Button>
              </>
            )}
          </Problems>
        )}
        <Choice<Shelf>
          legend={words.draftKept()}
          options={SHELVES.map((each) => [each, words.shelf[each]()])}
          value={shelf}
          onChange={setShelf}
        />
        {shelf === "drafts" ? (
          <DraftShelf current={current} onOpen={open} />
        ) : (
          <BuiltInShelf key={shelf} kind={shelf} onOpen={begin} />
        )}
      </div>
    </Dialog>
  );
}

function Problems(props: { problems: readonly string[]; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [props.problems]);
  return (
    <div ref={box} class="problems" role="alert">
      <ul class="error-message">
        {props.problems.map((problem, index) => (
          <li key={index}>{problem}</li>
        ))}
      </ul>
      {props.children}
    </div>
  );
}
