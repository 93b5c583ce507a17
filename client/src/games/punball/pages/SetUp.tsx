import "./set-up.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LAST_ROUND } from "../../../generated/wire";
import { clamp } from "../../../lib/numbers";
import type { SetUpProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { query, setQuery } from "../../../router";
import { Choice } from "../../../ui";
import { type ChosenOptions, choosing, isRanked, withDefaults } from "../rules/options";
import { LengthChoice } from "../skirmish/Choices";
import { type Strength, strengthName, WEAKEST_FIRST } from "../skirmish/strengths";
import { MapChoice } from "./MapChoice";
import { TimingChoice } from "./TimingChoice";

export function SetUp({ mode, options, onChange }: SetUpProps) {
  const { length, map, sheet, strength, timing } = withDefaults(options);
  const words = m.punballSetUp;
  // A map file takes a while to check, and other options may change meanwhile.
  const latest = useRef(options);
  latest.current = options;
  const change = (chosen: ChosenOptions) => onChange({ ...latest.current, ...chosen });

  // A link may name the map, or only the length. It counts once, so a reload keeps a later choice.
  useLayoutEffect(() => {
    const [linked, wanted] = [query("map"), query("length")];
    if (linked) change(choosing(linked));
    else if (wanted === "skirmish" || wanted === "battle") change({ length: wanted });
    setQuery({ map: undefined, length: undefined });
  }, []);

  return (
    <>
      <LengthChoice options={options} onChange={onChange} />
      {mode === "bot" && length === "skirmish" && (
        <div class="bots">
          <Choice<Strength>
            legend={m.punball.strength.legend()}
            options={WEAKEST_FIRST.map((each) => [each, strengthName(each)])}
            value={strength}
            onChange={(strength) => change({ strength })}
          />
          <p>{words.strengthHelp[strength]()}</p>
        </div>
      )}
      <MapChoice
        length={length}
        value={length === "skirmish" ? sheet : map}
        onChange={(map) => change(map ? choosing(map) : { sheet: undefined })}
      />
      {mode === "solo" && <p role="status">{words.ownMap.puzzle()}</p>}
      <TimingChoice value={timing} onChange={(timing) => change({ timing })} />
      {mode === "bot" && length === "battle" && <FirstRound options={options} onChange={change} />}
    </>
  );
}

function FirstRound(props: { options: ChosenOptions; onChange: (chosen: ChosenOptions) => void }) {
  const { options, onChange } = props;
  const [{ round }, words] = [withDefaults(options), m.punballSetUp];
  return (
    <div>
      <label class="field round">
        {words.startRound()}
        <input
          type="number"
          min={1}
          max={LAST_ROUND}
          defaultValue={round}
          onInput={({ currentTarget }) =>
            onChange({ round: clamp(Math.round(currentTarget.valueAsNumber) || 1, 1, LAST_ROUND) })
          }
          onBlur={({ currentTarget }) => {
            currentTarget.valueAsNumber = round;
          }}
        />
      </label>
      <p role="status">{isRanked(options) ? words.ranked() : words.unranked()}</p>
    </div>
  );
}
