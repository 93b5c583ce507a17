/** Chooses which pull to draw: this player's, another player's live, or the bot's animated one. */

import { useMemo, useRef } from "preact/hooks";
import { FULL_PULL, type Gesture } from "../../../generated/wire";
import {
  distance,
  minus,
  ORIGIN,
  type Point,
  quarterTurned,
  scaled,
} from "../../../geometry/points";
import { verbOf } from "../rules/gesture";
import type { ViewModel } from "../view-model";
import { PullOverlay } from "./PullOverlay";
import { PullRings } from "./PullRings";

interface Props {
  readonly model: ViewModel;
}

export function Pulls({ model }: Props) {
  const { turnController, keyboard, animator, match, cameraController } = model;
  const [scene, pull, unit, verb] = [
    animator.scene,
    turnController.pull,
    turnController.unit,
    turnController.verb,
  ];
  const onScreen = (by: Point) => quarterTurned(by, cameraController.quarterTurns.value);

  if (scene.value?.is === "wind-up") {
    const { unit, stroke, since } = scene.value;
    const scale = FULL_PULL / (distance(stroke.from, stroke.to) || 1);
    const by = onScreen(scaled(minus(stroke.from, stroke.to), scale));
    return <PullOverlay model={model} unit={unit} verb={stroke.do} by={by} since={since} />;
  }
  if (animator.playback.playing.value) return null;
  if (!unit.value || !verb.value) return <RemotePull model={model} />;

  const own = { model, unit: unit.value, verb: verb.value };
  const sent = (match.pending.value as Partial<Gesture> | undefined)?.pull;
  if (sent) return <PullOverlay {...own} by={onScreen(sent)} />;
  if (!pull.value)
    return keyboard.inUse.value ? <PullOverlay {...own} by={keyboard.pull.value} /> : null;
  const { origin, by, since } = pull.value;
  return (
    <>
      {origin && <PullRings origin={origin} by={by} />}
      <PullOverlay {...own} by={by} since={since} />
    </>
  );
}

function RemotePull({ model }: Props) {
  const aiming = model.match.aiming.value;
  // An `aiming` message without a pull is a new press, which restarts the wind-up.
  const pressedAt = useRef(0);
  useMemo(() => {
    if (!aiming?.pull) pressedAt.current = performance.now();
  }, [aiming]);
  const unit = model.turnController.state.value.units[aiming?.unit ?? ""];
  if (!aiming || !unit) return null;
  const by = quarterTurned(aiming.pull ?? ORIGIN, model.cameraController.quarterTurns.value);
  const verb = verbOf(aiming);
  return <PullOverlay model={model} unit={unit} verb={verb} by={by} since={pressedAt.current} />;
}
