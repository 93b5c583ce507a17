import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MapFile } from "../../../generated/wire";
import { m, Name } from "../../../messages";
import { ErrorMessage, Icon, useAsyncAction } from "../../../ui";
import { mapName } from "../map-names";
import { useMap, useMapIds } from "../maps";
import { ownMap } from "../storage";
import { Fetching } from "./Fetching";
import { Miniature } from "./Miniature";
import { readMapFile } from "./map-file";

interface Props {
  /** The id of one of the server's maps, or the player's own map. */
  readonly value: string | MapFile;
  readonly onChange: (map: string | MapFile) => void;
}

/** A tile for each of the server's maps, one for the player's own, and one that loads a file. */
export function MapChoice({ value, onChange }: Props) {
  const ids = useMapIds();
  const { busy, error, perform } = useAsyncAction();
  const [errorOutdated, setErrorOutdated] = useState(false);
  const own = typeof value === "object" ? value : ownMap.value;
  const words = m.punballSetUp.ownMap;

  const choose = (map: string | MapFile) => {
    setErrorOutdated(true);
    onChange(map);
  };
  const load = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    setErrorOutdated(false);
    perform(async () => {
      try {
        ownMap.value = await readMapFile(file);
        choose(ownMap.value);
      } finally {
        // So that choosing the same file again, once corrected, fires `change`.
        input.value = "";
      }
    });
  };

  return (
    <fieldset class="maps" aria-busy={busy}>
      <legend>{m.punballSetUp.battlefield()}</legend>
      <Fetching of={ids}>{m.punballSetUp.loadingMaps()}</Fetching>
      {ids.value?.map((id) => (
        <ServerMapTile key={id} id={id} checked={value === id} onChoose={() => choose(id)} />
      ))}
      {own && (
        <Tile map={own} checked={value === own} onChoose={() => choose(own)}>
          <Name>{own.name}</Name>
        </Tile>
      )}
      <label>
        <input type="file" aria-label={words.load()} onChange={(e) => load(e.currentTarget)} />
        <div class="thumbnail blank">
          <Icon name="plus" />
        </div>
        <span>{own ? words.another() : words.first()}</span>
      </label>
      <ErrorMessage>{errorOutdated ? undefined : error}</ErrorMessage>
    </fieldset>
  );
}

interface TileProps {
  readonly checked: boolean;
  readonly onChoose: () => void;
}

function ServerMapTile({ id, ...rest }: TileProps & { id: string }) {
  return (
    <Tile map={useMap(id)} {...rest}>
      {mapName(id)}
    </Tile>
  );
}

function Tile(props: TileProps & { map?: MapFile; children: ComponentChildren }) {
  const { map, checked, onChoose, children } = props;
  return (
    <label>
      <input type="radio" name="map" checked={checked} onChange={onChoose} />
      <div class="thumbnail">{map && <Miniature map={map} />}</div>
      <span>{children}</span>
    </label>
  );
}
