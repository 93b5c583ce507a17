/** What is drawn on the paper only for now: ranges, a stroke in flight, a streak and its ghost. */

import { KINDS, type Unit as Piece, type Streak, type Verb } from "../../../generated/wire";
import { disc, GRAPHITE, GREEN, Hand, polyline, SIDE_COLOURS } from "../../../pencil";
import type { Scene } from "../animation/step-animator";
import { passengersOf, Scribble, Stroke, Unit } from "../art";
import { range } from "../rules/gesture";
import { pointAt } from "../rules/landing";
import { between } from "../vector";
import type { Battle } from "../view-model";

interface Props {
  readonly battle: Battle;
}

export function Action({ battle }: Props) {
  const { controls, show } = battle;
  const scene = show.scene.value;
  const [{ streak }, unit] = [controls.state.value, controls.unit.value];
  if (scene) return <Acted battle={battle} scene={scene} />;
  if (streak) return <Landing battle={battle} streak={streak} />;
  if (!unit) return null;
  const chosen = controls.verb.value;
  const verbs = (["strike", "move"] as const).filter((v) => (chosen ?? v) === v && controls.can(v));
  return (
    <g fill="none" stroke-linecap="round">
      {verbs.map((verb) => (
        <Range key={verb} unit={unit} verb={verb} />
      ))}
      <path
        d={new Hand("chosen", 0.05).ring(unit.at, KINDS[unit.kind].radius + 0.42)}
        fill="#ffd83d"
        fill-opacity={0.35}
        stroke={GRAPHITE}
        stroke-width={0.07}
      />
    </g>
  );
}

function Range({ unit, verb }: { unit: Piece; verb: Verb }) {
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

function Figure({ battle, id, unit }: Props & { id: string; unit: Piece }) {
  const passengers = passengersOf(battle.controls.state.value.units, id);
  return <Unit id={id} {...unit} turn={battle.rig.turns.value} passengers={passengers} />;
}

function Acted({ battle, scene }: Props & { scene: Scene }) {
  const { id, unit } = scene;
  if (scene.is === "wind-up") return null;
  const progress = battle.show.progress;
  if ("to" in scene) {
    const share = scene.is === "travel" ? progress ** 2 * (3 - 2 * progress) : 1;
    return (
      <>
        <g opacity={0.35}>
          <Stroke from={unit.at} to={scene.to} />
        </g>
        <Figure battle={battle} id={id} unit={{ ...unit, at: between(unit.at, scene.to, share) }} />
      </>
    );
  }
  const { stroke, damage } = scene;
  const side = stroke.do === "strike" ? unit.side : undefined;
  const drawn = scene.is === "stroke" ? 1 - (1 - progress) ** 2 : 1;
  return (
    <>
      <Stroke from={stroke.from} to={stroke.to} side={side} drawn={drawn} />
      {damage && <Scribble {...damage} drawn={progress * 1.4} />}
    </>
  );
}

function Landing({ battle, streak }: Props & { streak: Streak }) {
  const { controls } = battle;
  const unit = controls.state.value.units[streak.unit];
  const at = pointAt(streak, controls.landing.value);
  const green = streak.clear.map((span) => polyline(span.map((along) => pointAt(streak, along))));
  return (
    <>
      <path d={green.join("")} stroke={GREEN} stroke-opacity={0.55} stroke-width={0.5} />
      <Stroke from={streak.from} to={streak.to} />
      {unit && controls.hasTurn.value && (
        <g class="ghost">
          <path d={disc(at, KINDS[unit.kind].radius + 0.35)} />
          <Figure battle={battle} id={streak.unit} unit={{ ...unit, at }} />
        </g>
      )}
    </>
  );
}
