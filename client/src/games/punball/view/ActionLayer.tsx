/**
 * The sheet's top layer, for passing things: ranges, a stroke being drawn, a streak and its ghost.
 */

import { KINDS, type Streak, type Unit, type Verb } from "../../../generated/wire";
import { between } from "../../../geometry/points";
import { disc, GRAPHITE, GREEN, polyline, SIDE_COLOURS, SketchPen } from "../../../pencil";
import type { Scene } from "../animation/step-animator";
import { Scribble, StrokeMark, UnitFigure } from "../art";
import { pointAt } from "../rules/landing";
import { passengersOf, range } from "../rules/units";
import type { ViewModel } from "../view-model";

interface Props {
  readonly model: ViewModel;
}

export function ActionLayer({ model }: Props) {
  const { turnController, animator } = model;
  const scene = animator.scene.value;
  const [{ streak }, unit] = [turnController.state.value, turnController.unit.value];
  if (scene) return <SceneDrawing model={model} scene={scene} />;
  if (streak) return <StreakAndGhost model={model} streak={streak} />;
  if (!unit) return null;
  const chosen = turnController.verb.value;
  const verbs = (["strike", "move"] as const).filter(
    (v) => (chosen ?? v) === v && turnController.can(v),
  );
  return (
    <g fill="none" stroke-linecap="round">
      {verbs.map((verb) => (
        <RangeRing key={verb} unit={unit} verb={verb} />
      ))}
      <path
        d={new SketchPen("chosen", 0.05).ring(unit.at, KINDS[unit.kind].radius + 0.42)}
        fill="#ffd83d"
        fill-opacity={0.35}
        stroke={GRAPHITE}
        stroke-width={0.07}
      />
    </g>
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

function UnitWithPassengers({ model, id, unit }: Props & { id: string; unit: Unit }) {
  const passengers = passengersOf(model.turnController.state.value.units, id);
  return (
    <UnitFigure
      id={id}
      {...unit}
      quarterTurns={model.cameraController.quarterTurns.value}
      passengers={passengers}
    />
  );
}

function SceneDrawing({ model, scene }: Props & { scene: Scene }) {
  const { id, unit } = scene;
  if (scene.is === "wind-up") return null;
  const progress = model.animator.progress;
  if ("to" in scene) {
    const share = scene.is === "travel" ? progress ** 2 * (3 - 2 * progress) : 1;
    return (
      <>
        <g opacity={0.35}>
          <StrokeMark from={unit.at} to={scene.to} />
        </g>
        <UnitWithPassengers
          model={model}
          id={id}
          unit={{ ...unit, at: between(unit.at, scene.to, share) }}
        />
      </>
    );
  }
  const { stroke, damage } = scene;
  const side = stroke.do === "strike" ? unit.side : undefined;
  const drawn = scene.is === "stroke" ? 1 - (1 - progress) ** 2 : 1;
  return (
    <>
      <StrokeMark from={stroke.from} to={stroke.to} side={side} drawn={drawn} />
      {damage && <Scribble {...damage} drawn={progress * 1.4} />}
    </>
  );
}

function StreakAndGhost({ model, streak }: Props & { streak: Streak }) {
  const { turnController } = model;
  const unit = turnController.state.value.units[streak.unit];
  const at = pointAt(streak, turnController.landing.value);
  const green = streak.clear.map((span) => polyline(span.map((along) => pointAt(streak, along))));
  return (
    <>
      <path d={green.join("")} stroke={GREEN} stroke-opacity={0.55} stroke-width={0.5} />
      <StrokeMark from={streak.from} to={streak.to} />
      {unit && turnController.hasTurn.value && (
        <g class="ghost">
          <path d={disc(at, KINDS[unit.kind].radius + 0.35)} />
          <UnitWithPassengers model={model} id={streak.unit} unit={{ ...unit, at }} />
        </g>
      )}
    </>
  );
}
