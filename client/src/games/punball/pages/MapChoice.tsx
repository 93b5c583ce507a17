import type { ComponentChildren } from "preact";
import type { MapFile } from "../../../generated/wire";
import { tabulate } from "../../../lib/lists";
import { m, Name } from "../../../messages";
import { Icon } from "../../../ui";
import { skirmishWins } from "../bests";
import { mapName, SKIRMISHES, wordsFor } from "../map-names";
import { useMap, useMapIds } from "../maps";
import { type ChosenMap, type Length, lengthOf } from "../rules/options";
import { nextSkirmish } from "../skirmish/rotation";
import { type Strength, strengthName, WEAKEST_FIRST } from "../skirmish/strengths";
import { ownMap } from "../storage";
import { Fetching } from "./Fetching";
import { FileProblem, FileTile, useMapFile } from "./MapFileTile";
import { Miniature } from "./Miniature";

interface ListProps {
  /** Undefined for skirmishes on each sheet in turn. */
  readonly value: ChosenMap | undefined;
  /** A file may hold a map of either length. */
  readonly onChange: (map: ChosenMap | undefined) => void;
}

/** A tile for each of the server's maps of one length, the player's own, a file and the editor. */
export function MapChoice({ length, value, onChange }: ListProps & { readonly length: Length }) {
  const file = useMapFile(onChange);
  const own = typeof value === "object" ? value : ownMap.value;
  const words = m.punballSetUp;
  const choose = (map: ChosenMap | undefined) => {
    file.dismiss();
    onChange(map);
  };
  const List = length === "skirmish" ? Skirmishes : Battlefields;
  return (
    <fieldset class={`maps ${length}`} aria-busy={file.busy}>
      <legend>{words.mapLegend[length]()}</legend>
      <List value={value} onChange={choose} />
      {own && lengthOf(own) === length && (
        <Tile map={own} checked={value === own} onChoose={() => choose(own)}>
          <Name>{own.name}</Name>
        </Tile>
      )}
      <FileTile file={file}>{own ? words.ownMap.another() : words.ownMap.first()}</FileTile>
      <a href="editor">
        <div class="thumbnail blank">
          <Icon name="pencil" />
        </div>
        {words.ownMap.draw()}
      </a>
      <FileProblem file={file} />
    </fieldset>
  );
}

function Battlefields(list: ListProps) {
  const ids = useMapIds();
  return (
    <>
      <Fetching of={ids}>{m.punballSetUp.loadingMaps()}</Fetching>
      {ids.value?.map((id) => (
        <ServerMapTile key={id} id={id} {...list} />
      ))}
    </>
  );
}

function Skirmishes(list: ListProps) {
  const { value, onChange } = list;
  const words = m.punballSetUp.inTurn;
  const next = useMap(nextSkirmish());
  const idea = typeof value === "string" && wordsFor(value, m.skirmishes.ideas);
  return (
    <>
      <p class="idea" role="status">
        {value ? idea : words.help({ map: mapName(nextSkirmish()) })}
      </p>
      <label>
        <input type="radio" name="map" checked={!value} onChange={() => onChange(undefined)} />
        <div class="thumbnail in-turn">
          {next && <Miniature map={next} />}
          <Icon name="replay" />
        </div>
        <span>{words.label()}</span>
      </label>
      {SKIRMISHES.map((id) => (
        <ServerMapTile key={id} id={id} {...list} />
      ))}
    </>
  );
}

function ServerMapTile({ id, value, onChange }: ListProps & { id: string }) {
  const beaten = skirmishWins.get(id)?.strength;
  return (
    <Tile map={useMap(id)} checked={value === id} onChoose={() => onChange(id)}>
      {mapName(id)}
      {beaten && <Medals beaten={beaten} />}
    </Tile>
  );
}

/** A star for each strength up to the strongest that the player has beaten on a sheet. */
function Medals({ beaten }: { beaten: Strength }) {
  const label = m.punballSetUp.beaten({ bot: strengthName(beaten) });
  return (
    <span class="medals" role="img" aria-label={label}>
      {tabulate(WEAKEST_FIRST.indexOf(beaten) + 1, (index) => (
        <Icon key={index} name="star" />
      ))}
    </span>
  );
}

interface TileProps {
  readonly map: MapFile | undefined;
  readonly checked: boolean;
  readonly onChoose: () => void;
  readonly children: ComponentChildren;
}

function Tile({ map, checked, onChoose, children }: TileProps) {
  return (
    <label>
      <input type="radio" name="map" checked={checked} onChange={onChoose} />
      <div class="thumbnail">{map && <Miniature map={map} />}</div>
      <span>{children}</span>
    </label>
  );
}
