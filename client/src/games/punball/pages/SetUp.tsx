import "./set-up.css";
import { useMemo } from "preact/hooks";
import { LAST_ROUND, type MapFile, type Timing } from "../../../generated/wire";
import { clamp } from "../../../lib/numbers";
import type { SetUpProps } from "../../../match/game-module";
import { Choice, ErrorMessage, Icon, useAsyncAction } from "../../../ui";
import { StaticSheet } from "../art";
import { useMap, useMapList } from "../maps";
import { checkMap } from "../routes";
import { type ChosenOptions, isRanked, withDefaults } from "../rules/options";

const TIMINGS: Record<Timing, string> = {
  classic: "Let go in a short green window.",
  relaxed: "The green window is three times as long.",
  off: "Every release is perfect.",
};

export function SetUp({ mode, options, onChange }: SetUpProps) {
  const maps = useMapList().value ?? [];
  const { map = maps[0]?.id, timing, round } = withDefaults(options);
  const change = (chosen: ChosenOptions) => onChange({ ...options, ...chosen });
  const ranked = isRanked(options);

  return (
    <>
      <fieldset class="maps">
        <legend>Battlefield</legend>
        {maps.map(({ id, name }) => (
          <label key={id}>
            <input
              type="radio"
              name="map"
              checked={map === id}
              onChange={() => change({ map: id })}
            />
            <Thumbnail id={id} />
            <span>{name}</span>
          </label>
        ))}
        <OwnMap own={typeof map === "object" ? map : undefined} onLoad={(map) => change({ map })} />
      </fieldset>
      <div>
        <Choice<Timing>
          legend="Timing"
          options={[
            ["classic", "Classic"],
            ["relaxed", "Relaxed"],
            ["off", "Off"],
          ]}
          value={timing}
          onChange={(timing) => change({ timing })}
        />
        <p>{TIMINGS[timing]}</p>
      </div>
      {mode === "bot" && (
        <div>
          <label class="field round">
            Start at round
            <input
              type="number"
              min={1}
              max={LAST_ROUND}
              defaultValue={round}
              onInput={({ currentTarget }) =>
                change({
                  round: clamp(Math.round(currentTarget.valueAsNumber) || 1, 1, LAST_ROUND),
                })
              }
              onBlur={({ currentTarget }) => {
                currentTarget.valueAsNumber = round;
              }}
            />
          </label>
          <p role="status">
            {ranked
              ? "This run counts for the leaderboard."
              : "This is practice, and unranked. A ranked run starts at round 1, on one of the ten maps, with classic timing."}
          </p>
        </div>
      )}
    </>
  );
}

function Thumbnail({ id }: { id: string }) {
  const map = useMap(id);
  return useMemo(() => <div class="thumbnail">{map && <StaticSheet map={map} />}</div>, [map]);
}

function OwnMap({ own, onLoad }: { own?: MapFile; onLoad: (map: MapFile) => void }) {
  const { error, perform } = useAsyncAction();
  const load = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    // Clear the input, so that choosing the same file again, once corrected, fires `change`.
    const done = () => Object.assign(input, { value: "" });
    if (file) perform(() => checkMap(file).then(onLoad).finally(done));
  };
  return (
    <>
      <label class={own && "chosen"}>
        <input type="file" aria-label="Load a map file" onChange={(e) => load(e.currentTarget)} />
        <div class="thumbnail blank">{own ? <StaticSheet map={own} /> : <Icon name="plus" />}</div>
        <span>{own?.name ?? "Your map file"}</span>
      </label>
      <ErrorMessage>{error}</ErrorMessage>
    </>
  );
}
