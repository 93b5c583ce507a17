import "./set-up.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LAST_ROUND, type Timing } from "../../../generated/wire";
import { clamp } from "../../../lib/numbers";
import type { SetUpProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { query, setQuery } from "../../../router";
import { Choice } from "../../../ui";
import { type ChosenOptions, isRanked, withDefaults } from "../rules/options";
import { MapChoice } from "./MapChoice";

const TIMINGS: readonly Timing[] = ["classic", "relaxed", "off"];

export function SetUp({ mode, options, onChange }: SetUpProps) {
  const { map, timing, round } = withDefaults(options);
  const words = m.punballSetUp;
  // A map file takes a while to check, and other options may change meanwhile.
  const latest = useRef(options);
  latest.current = options;
  const change = (chosen: ChosenOptions) => onChange({ ...latest.current, ...chosen });

  // A link may name the map. It counts once, so that a reload keeps any later choice.
  useLayoutEffect(() => {
    const linked = query("map");
    if (!linked) return;
    change({ map: linked });
    setQuery({ map: undefined });
  }, []);

  return (
    <>
      <MapChoice value={map} onChange={(map) => change({ map })} />
      <div>
        <Choice<Timing>
          legend={words.timing.legend()}
          options={TIMINGS.map((each) => [each, words.timing[each]()])}
          value={timing}
          onChange={(timing) => change({ timing })}
        />
        <p>{words.timingHelp[timing]()}</p>
      </div>
      {mode === "bot" && (
        <div>
          <label class="field round">
            {words.startRound()}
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
          <p role="status">{isRanked(options) ? words.ranked() : words.unranked()}</p>
        </div>
      )}
    </>
  );
}
