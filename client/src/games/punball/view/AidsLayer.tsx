/** What helps a player to judge a turn: ranges, reaches, the green and the ghost. */

import {
  BOARDING_REACH,
  KINDS,
  type Streak,
  type Unit,
  type Verb,
  WADING_REACH,
} from "../../../generated/wire";
import type { Point } from "../../../geometry/points";
import { disc, GRAPHITE, GREEN, polyline, SIDE_COLOURS, SketchPen } from "../../../pencil";
import { StrokeMark } from "../art";
import { berthsFor, NEAR_A_BOAT } from "../rules/boarding";
import { pointAt } from "../rules/landing";
import { passengersOf, range } from "../rules/units";
import type { ViewModel } from "../view-model";
import { UnitWithPassengers } from "./UnitWithPassengers";

const HIGHLIGHTER = "#ffd83d";

interface Props {
  readonly model: ViewModel;
}

export function AidsLayer({ model }: Props) {
  const { turnController, animator } = model;
  if (animator.scene.value) return null;
  const { streak, units } = turnController.state.value;
  if (streak) return <StreakAndGhost model={model} streak={streak} />;
  const [id, unit] = [turnController.selected.value, turnController.unit.value];
  if (!id || !unit) {
    const last = units[turnController.lastUsed.value?.id ?? ""];
    return last ? <Highlight unit={last} /> : null;
  }
  const chosen = turnController.verb.value;
  const verbs = (["strike", "move"] as const).filter(
    (verb) => (chosen ?? verb) === verb && turnController.can(verb),
  );
  return (
    <g fill="none" stroke-linecap="round">
      {chosen !== "strike" && <BoatReaches model={model} id={id} unit={unit} />}
      {verbs.map((verb) => (
        <RangeRing key={verb} unit={unit} verb={verb} />
      ))}
      <Highlight unit={unit} outlined />
    </g>
  );
}

/** Marks the unit that was used last or, with an outline, the one that is selected. */
function Highlight({ unit, outlined }: { unit: Unit; outlined?: boolean }) {
  return (
    <path
      d={new SketchPen("chosen", 0.05).ring(unit.at, KINDS[unit.kind].radius + 0.42)}
      fill={HIGHLIGHTER}
      fill-opacity={outlined ? 0.35 : 0.6}
      stroke={outlined ? GRAPHITE : "none"}
      stroke-width={0.07}
    />
  );
}

function RangeRing({ unit, verb }: { unit: Unit; verb: Verb }) {
  const colour = verb === "move" ? GRAPHITE : SIDE_COLOURS[unit.side];
  return (
    <path
      d={disc(unit.at, range(unit.kind, verb))}
      stroke={colour}
      stroke-opacity={0.75}
      stroke-width={0.08}
      stroke-dasharray={verb === "move" ? ".02 .26" : ".5 .3"}
    />
  );
}

/** How far a passenger can wade from its boat, or how near a unit must come to board one. */
function BoatReaches({ model, id, unit }: Props & { id: string; unit: Unit }) {
  const state = model.turnController.state.value;
  if (unit.aboard || unit.kind === "boat") {
    const wades = unit.aboard || passengersOf(state.units, id).length;
    return <Reach at={unit.at} radius={wades ? WADING_REACH : BOARDING_REACH} />;
  }
  const moving = model.turnController.verb.value === "move" || state.streak;
  const farthest = moving ? range(unit.kind, "move") + BOARDING_REACH : NEAR_A_BOAT;
  return (
    <>
      {berthsFor(unit, state, model.map)
        .filter(({ far, obstacle }) => far <= farthest && obstacle !== "full")
        .map(({ id, at }) => (
          <Reach key={id} at={at} radius={BOARDING_REACH} />
        ))}
    </>
  );
}

function Reach({ at, radius }: { at: Point; radius: number }) {
  return (
    <path
      class="reach"
      d={disc(at, radius)}
      fill={HIGHLIGHTER}
      fill-opacity={0.22}
      stroke="#b8860b"
      stroke-width={0.08}
    />
  );
}

function StreakAndGhost({ model, streak }: Props & { streak: Streak }) {
  const { turnController, match } = model;
  const unit = turnController.state.value.units[streak.unit];
  const choosing = turnController.hasTurn.value && match.ready.value;
  const at = pointAt(streak, turnController.landing.value);
  const ghost = unit && choosing && { ...unit, at };
  const green = streak.clear.map((span) => polyline(span.map((along) => pointAt(streak, along))));
  return (
    <>
      {ghost && <BoatReaches model={model} id={streak.unit} unit={ghost.aboard ? unit : ghost} />}
      <path d={green.join("")} stroke={GREEN} stroke-opacity={0.55} stroke-width={0.5} />
      <StrokeMark from={streak.from} to={streak.to} />
      {ghost && (
        <g class="ghost">
          <path d={disc(at, KINDS[ghost.kind].radius + 0.35)} />
          <UnitWithPassengers model={model} id={streak.unit} unit={ghost} />
        </g>
      )}
    </>
  );
}
