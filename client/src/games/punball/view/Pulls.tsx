/** Chooses which pull to draw: this player's, another player's live, or the bot's animated one. */

import { FULL_PULL, type Gesture, SHORTEST_PULL } from "../../../generated/wire";
import {
  distance,
  minus,
  ORIGIN,
  type Point,
  quarterTurned,
  scaled,
} from "../../../geometry/points";
import { keysInUse } from "../../../input";
import { verbOf } from "../rules/gesture";
import { range } from "../rules/units";
import type { ViewModel } from "../view-model";
import { PullOverlay } from "./PullOverlay";
import { PullRings } from "./PullRings";

interface Props {
  readonly model: ViewModel;
}

export function Pulls({ model }: Props) {
  const { turnController, keyboardAim, animator, match, cameraController } = model;
  const [scene, pull, unit, verb] = [
    animator.scene,
    turnController.pull,
    turnController.unit,
    turnController.verb,
  ];
  const onScreen = (by: Point) => quarterTurned(by, cameraController.quarterTurns.value);

  if (scene.value?.is === "wind-up") {
    const { unit, stroke, since } = scene.value;
    const far = distance(stroke.from, stroke.to);
    const pixels = Math.max((FULL_PULL * far) / range(unit.kind, stroke.do), SHORTEST_PULL);
    const by = onScreen(scaled(minus(stroke.from, stroke.to), pixels / (far || 1)));
    return <PullOverlay model={model} unit={unit} verb={stroke.do} by={by} since={since} />;
  }
  if (animator.playback.playing.value) return null;

  // A stroke that waits for the network may be from before a reload, with nothing selected.
  const sent = match.pending.value as Partial<Gesture> | undefined;
  const sender = turnController.state.value.units[sent?.unit ?? ""];
  if (sender && sent?.pull) {
    return <PullOverlay model={model} unit={sender} verb={verbOf(sent)} by={onScreen(sent.pull)} />;
  }
  if (!unit.value || !verb.value) return <OthersPull model={model} />;

  const own = { model, unit: unit.value, verb: verb.value };
  if (!pull.value)
    return keysInUse.value ? <PullOverlay {...own} by={keyboardAim.pull.value} /> : null;
  const { origin, by, since } = pull.value;
  return (
    <>
      {origin && <PullRings origin={origin} by={by} />}
      <PullOverlay {...own} by={by} since={since} />
    </>
  );
}

function OthersPull({ model }: Props) {
  const aiming = model.remotePull.shown.value;
  const unit = model.turnController.state.value.units[aiming?.unit ?? ""];
  if (!aiming || !unit) return null;
  const by = quarterTurned(aiming.pull ?? ORIGIN, model.cameraController.quarterTurns.value);
  const verb = verbOf(aiming);
  return <PullOverlay model={model} unit={unit} verb={verb} by={by} since={aiming.since} />;
}
