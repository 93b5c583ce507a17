import "./settings.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BASE_HITS, LONGEST_SIDE, type MapFile, MOST_TURNS } from "../../../../generated/wire";
import { tabulate } from "../../../../lib/lists";
import { m } from "../../../../messages";
import { Choice, ErrorMessage } from "../../../../ui";
import type { EditorModel } from "../editor-model";
import { resized } from "../edits/whole-map";
import { cleanMapName } from "../store/mend";

/** The least that has room for two bases and a little between them. */
const SHORTEST_SIDE = 6;

/** The map's name, size and rules. Each takes effect as it is typed, and is undone as one step. */
export function Settings({ model }: { readonly model: EditorModel }) {
  const [map, words] = [model.map.value, m.editor.settings];
  const [width, height] = map.size;
  const set = (fields: Partial<MapFile>, run?: string) =>
    model.edit((before) => ({ ...before, ...fields }), run);
  const resize = (size: MapFile["size"]) => model.edit((before) => resized(before, size), "size");
  const side = { least: SHORTEST_SIDE, most: LONGEST_SIDE };
  const turns = { least: 1, most: MOST_TURNS };
  return (
    <div class="map-settings" onFocusOut={() => model.history.endRun()}>
      <label class="field">
        {words.name()}
        <input
          value={map.name}
          dir="auto"
          translate={false}
          autocomplete="off"
          enterkeyhint="done"
          onInput={({ currentTarget: input }) => {
            const name = cleanMapName(input.value);
            if (name !== input.value) input.value = name;
            set({ name }, "name");
          }}
        />
      </label>
      <Count
        label={words.width()}
        value={width}
        {...side}
        onChange={(to) => to && resize([to, height])}
      />
      <Count
        label={words.height()}
        value={height}
        {...side}
        onChange={(to) => to && resize([width, to])}
      />
      <Choice<number>
        legend={words.baseHits()}
        options={tabulate(BASE_HITS, (index) => [index + 1, m.common.number({ value: index + 1 })])}
        value={map.base_hits ?? BASE_HITS}
        onChange={(base_hits) => set({ base_hits })}
      />
      <label class="tick-box">
        <input type="checkbox" checked={!!map.still} onChange={() => set({ still: !map.still })} />
        <span>
          {words.still()} <small>{words.stillHelp()}</small>
        </span>
      </label>
      <Count
        label={words.turnLimit()}
        value={map.turn_limit}
        {...turns}
        empty={words.none()}
        onChange={(turn_limit) => set({ turn_limit }, "limit")}
      />
      {map.still && (
        <Count
          label={words.par()}
          value={map.par}
          least={1}
          most={map.turn_limit ?? MOST_TURNS}
          empty={words.none()}
          onChange={(par) => set({ par }, "par")}
        />
      )}
    </div>
  );
}

interface CountProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly least: number;
  readonly most: number;
  /** What an empty field means. Without this it must not be empty. */
  readonly empty?: string;
  readonly onChange: (value: number | undefined) => void;
}

/** A whole number. Anything else is not passed on, and stays in view with the reason. */
function Count({ label, value, least, most, empty, onChange }: CountProps) {
  const field = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState(false);
  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    if (input.valueAsNumber !== value) input.value = String(value ?? "");
    setRefused(false);
  }, [value]);
  const read = (input: HTMLInputElement) => {
    if (!input.validity.valid) return;
    setRefused(false);
    onChange(input.value ? input.valueAsNumber : undefined);
  };
  return (
    <div class="count">
      <label class="field">
        {label}
        <input
          ref={field}
          type="number"
          inputMode="numeric"
          min={least}
          max={most}
          step={1}
          required={!empty}
          placeholder={empty}
          aria-invalid={refused}
          onInput={({ currentTarget }) => read(currentTarget)}
          onChange={({ currentTarget }) => setRefused(!currentTarget.validity.valid)}
        />
      </label>
      {refused && <ErrorMessage>{m.editor.settings.range({ least, most })}</ErrorMessage>}
    </div>
  );
}
