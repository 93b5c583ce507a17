import { useEffect, useRef } from "preact/hooks";
import { KINDS, type Unit } from "../../../generated/wire";
import { Button } from "../../../ui";
import { toStage } from "../camera/camera";
import { clamp } from "../vector";
import type { Battle } from "../view-model";
import { At } from "./Pulls";

/** The buttons keep this far inside the stage, wherever their unit is. */
const INSET_PX = [140, 104] as const;

/** What the selected unit can do, beside it. */
export function Verbs({ battle }: { readonly battle: Battle }) {
  const { unit, selected, verb, free } = battle.controls;
  if (!unit.value || !selected.value || verb.value || !free.value) return null;
  return <Offered key={selected.value} battle={battle} id={selected.value} unit={unit.value} />;
}

function Offered({ battle, id, unit }: { battle: Battle; id: string; unit: Unit }) {
  const { controls, rig, keyboard } = battle;
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (keyboard.inUse.peek()) group.current?.querySelector("button")?.focus();
  }, []);

  const [camera, { stage }] = [rig.camera.value, rig.bounds.value];
  const [x, y] = toStage(camera, unit.at);
  const below = y + 14 + (KINDS[unit.kind].radius + 0.3) * camera.scale;
  const across = Math.max(stage[0] / 2 - INSET_PX[0], 0);
  const aboard = Object.entries(controls.state.value.units).filter(([, u]) => u.aboard === id);
  const disembark = (passenger: string) => {
    controls.select(passenger);
    controls.choose("move");
  };
  return (
    <At at={[clamp(x, -across, across), clamp(below, -stage[1] / 2, stage[1] / 2 - INSET_PX[1])]}>
      <fieldset ref={group} class="verbs" aria-label={`${unit.kind} ${id}`}>
        <Button tone="green" onClick={() => controls.choose("move")}>
          Move <small>{KINDS[unit.kind].moves}</small>
        </Button>
        {controls.can("strike") && (
          <Button tone={unit.side ? "red" : "blue"} onClick={() => controls.choose("strike")}>
            Strike <small>{KINDS[unit.kind].fires}</small>
          </Button>
        )}
        {controls.boat.value && (
          <Button tone="yellow" onClick={() => controls.board()}>
            Board
          </Button>
        )}
        {aboard.map(([passenger, { kind }]) => (
          <Button key={passenger} tone="yellow" onClick={() => disembark(passenger)}>
            Land {kind}
          </Button>
        ))}
      </fieldset>
    </At>
  );
}
