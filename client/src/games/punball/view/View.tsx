import "./view.css";
import "./pull.css";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PunballState } from "../../../generated/wire";
import type { ViewProps } from "../../../match/game-module";
import { listenToPointers } from "../input/pointer";
import { ViewModel } from "../view-model";
import { Gauge } from "./Gauge";
import { Labels } from "./Labels";
import { Pulls } from "./Pulls";
import { Roster } from "./Roster";
import { Sheet } from "./Sheet";
import { Tray } from "./Tray";
import { VerbButtons } from "./VerbButtons";

export function View({ match, onShown, bare }: ViewProps<PunballState>) {
  const model = useMemo(() => new ViewModel(match), [match]);
  const stage = useRef<HTMLDivElement>(null);
  const shown = model.turnController.state.value;
  const aiming = !!model.turnController.verb.value;
  useEffect(() => onShown(shown), [shown, onShown]);

  useLayoutEffect(() => {
    const element = stage.current as HTMLDivElement;
    const listening = new AbortController();
    const measure = () => model.fit([element.clientWidth, element.clientHeight]);
    const sizes = new ResizeObserver(measure);
    measure();
    const stop = model.start();
    sizes.observe(element);
    listenToPointers(element, model, listening.signal);
    model.keyboard.listen(listening.signal);
    return () => {
      listening.abort();
      sizes.disconnect();
      stop();
    };
  }, [model]);

  // Move the focus off any button, so that Space starts the wind-up and presses nothing.
  useLayoutEffect(() => {
    if (aiming) stage.current?.focus();
  }, [aiming]);

  return (
    <div class="battle">
      <div
        ref={stage}
        class={aiming ? "stage aiming" : "stage"}
        role="application"
        aria-label={`The sheet: ${model.map.name}. Arrows pick a unit, U lists them.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus
        tabIndex={0}
      >
        <Sheet model={model} />
        <div class="overlay">
          <Pulls model={model} />
          <Labels model={model} />
          <VerbButtons model={model} />
        </div>
        <Gauge model={model} />
      </div>
      {!bare && <Tray model={model} />}
      {model.keyboard.rosterOpen.value && <Roster model={model} />}
    </div>
  );
}
