import "./view.css";
import "./pull.css";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PunballState } from "../../../generated/wire";
import type { ViewProps } from "../../../match/game-module";
import { listenToPointers } from "../input/pointer";
import { Battle } from "../view-model";
import { Gauge } from "./Gauge";
import { Labels } from "./Labels";
import { Hands } from "./Pulls";
import { Roster } from "./Roster";
import { Sheet } from "./Sheet";
import { Tray } from "./Tray";
import { Verbs } from "./VerbButtons";

export function View({ match, onShown, bare }: ViewProps<PunballState>) {
  const battle = useMemo(() => new Battle(match), [match]);
  const stage = useRef<HTMLDivElement>(null);
  const shown = battle.controls.state.value;
  const aiming = !!battle.controls.verb.value;
  useEffect(() => onShown(shown), [shown, onShown]);

  useLayoutEffect(() => {
    const element = stage.current as HTMLDivElement;
    const listening = new AbortController();
    const measure = () => battle.fit([element.clientWidth, element.clientHeight]);
    const sizes = new ResizeObserver(measure);
    measure();
    const stop = battle.start();
    sizes.observe(element);
    listenToPointers(element, battle, listening.signal);
    battle.keyboard.listen(listening.signal);
    return () => {
      listening.abort();
      sizes.disconnect();
      stop();
    };
  }, [battle]);

  // Off any button, so that Space is the wind-up's alone.
  useLayoutEffect(() => {
    if (aiming) stage.current?.focus();
  }, [aiming]);

  return (
    <div class="battle">
      <div
        ref={stage}
        class={aiming ? "stage aiming" : "stage"}
        role="application"
        aria-label={`The sheet: ${battle.map.name}. Arrows pick a unit, U lists them.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus
        tabIndex={0}
      >
        <Sheet battle={battle} />
        <div class="overlay">
          <Hands battle={battle} />
          <Labels battle={battle} />
          <Verbs battle={battle} />
        </div>
        <Gauge battle={battle} />
      </div>
      {!bare && <Tray battle={battle} />}
      {battle.keyboard.roster.value && <Roster battle={battle} />}
    </div>
  );
}
