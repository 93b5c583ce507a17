import "./view.css";
import "./pull.css";
import "./tray.css";
import { useEffect, useMemo } from "preact/hooks";
import type { PunballState } from "../../../generated/wire";
import type { ViewProps } from "../../../match/game-module";
import { ViewModel } from "../view-model";
import { Gauge } from "./Gauge";
import { Roster } from "./Roster";
import { Stage } from "./Stage";
import { Tray } from "./Tray";

export function View({ match, onShown, bare = false }: ViewProps<PunballState>) {
  const model = useMemo(() => new ViewModel(match), [match]);
  const shown = model.turnController.state.value;
  useEffect(() => onShown(shown), [shown, onShown]);
  useEffect(() => {
    if (bare) model.rosterOpen.value = false;
  }, [model, bare]);

  return (
    <div class="battle">
      <Stage model={model} bare={bare} />
      <Gauge model={model} />
      {!bare && <Tray model={model} />}
      {model.rosterOpen.value && <Roster model={model} />}
    </div>
  );
}
