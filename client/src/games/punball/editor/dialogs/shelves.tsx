/** The maps that the editor can open, as rows of small pictures. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { MapFile } from "../../../../generated/wire";
import { m, Name } from "../../../../messages";
import { announce, Button, useAsyncValue } from "../../../../ui";
import { builtInName } from "../../map-names";
import { fetchMissions } from "../../missions/book";
import { Fetching, useFetched } from "../../pages/Fetching";
import { Miniature } from "../../pages/Miniature";
import { getMap, getMapList } from "../../routes";
import { allDrafts, type Draft, deleteDraft } from "../store/drafts";

interface DraftShelfProps {
  readonly current: Draft;
  readonly onOpen: (draft: Draft) => void;
}

/** The open draft cannot be thrown away. Any other can, by asking twice. */
export function DraftShelf({ current, onOpen }: DraftShelfProps) {
  const shelf = useRef<HTMLUListElement>(null);
  const [doomed, setDoomed] = useState<string>();
  const [drafts, words] = [allDrafts(), m.editor.open];
  const discard = ({ id }: Draft) => {
    if (doomed !== id) return setDoomed(id);
    shelf.current?.focus();
    deleteDraft(id, current);
    announce(words.discarded());
  };
  return (
    <ul ref={shelf} class="map-shelf" tabIndex={-1} aria-label={words.shelf.drafts()}>
      {!drafts.length && <li class="empty">{words.noDrafts()}</li>}
      {drafts.map((draft) => (
        <li key={draft.id}>
          <Tile map={draft.map} onClick={() => onOpen(draft)}>
            <Name>{draft.map.name.trim() || m.editor.settings.noName()}</Name>
            <small>
              {draft.id === current.id ? words.openNow() : words.changed({ when: draft.changedAt })}
            </small>
          </Tile>
          {draft.id !== current.id && (
            <Button
              tone={doomed === draft.id ? "red" : "bare"}
              class="discard"
              onClick={() => discard(draft)}
              onBlur={() => setDoomed(undefined)}
            >
              {doomed === draft.id ? words.discardSure() : words.discard()}
              <span class="unseen">
                {" "}
                <Name>{draft.map.name}</Name>
              </span>
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

interface BuiltInShelfProps {
  readonly kind: "battle" | "mission" | "skirmish";
  readonly onOpen: (map: MapFile) => void;
}

async function mapsOfKind(
  kind: BuiltInShelfProps["kind"],
): Promise<readonly { id: string; name: string }[]> {
  if (kind === "mission") return fetchMissions();
  return (await getMapList(kind === "battle" ? undefined : kind)).maps;
}

export function BuiltInShelf({ kind, onOpen }: BuiltInShelfProps) {
  const list = useFetched(() => mapsOfKind(kind), [kind]);
  return (
    <>
      <Fetching of={list}>{m.editor.open.fetching()}</Fetching>
      <ul class="map-shelf">
        {list.value?.map(({ id, name }) => (
          <li key={id}>
            <BuiltInTile id={id} name={name} onOpen={onOpen} />
          </li>
        ))}
      </ul>
    </>
  );
}

function BuiltInTile(props: { id: string; name: string; onOpen: (map: MapFile) => void }) {
  const map = useAsyncValue((signal) => getMap(props.id, signal), [props.id]).value;
  const name = builtInName(props.id) ?? props.name;
  return (
    <Tile map={map} onClick={() => map && props.onOpen({ ...map, name })}>
      {name}
    </Tile>
  );
}

function Tile(props: { map?: MapFile; onClick: () => void; children: ComponentChildren }) {
  const { map, onClick, children } = props;
  return (
    <button type="button" class="tile" disabled={!map} onClick={onClick}>
      <span class="map-stamp">{map && <Miniature map={map} />}</span>
      {children}
    </button>
  );
}
