/** Every pull that is under way: this player's, another's seen live, or the bot's acted out. */

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import {
  FULL_PULL,
  type Gesture,
  type Point,
  SHORTEST_PULL,
  type Unit,
  type Verb,
} from "../../../generated/wire";
import { toStage } from "../camera/camera";
import { power, range, tooShort } from "../rules/gesture";
import { bearing, distance, length, minus, ORIGIN, quarterTurned, scaled } from "../vector";
import type { ViewModel } from "../view-model";
import { WindUp } from "./WindUp";

interface Props {
  readonly model: ViewModel;
}

/** Puts its children at a point of the stage. */
export function AtStagePoint({
  at,
  children,
}: {
  readonly at: Point;
  readonly children: ComponentChildren;
}) {
  return (
    <div class="at" style={{ transform: `translate(${at[0]}px,${at[1]}px)` }}>
      {children}
    </div>
  );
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
  // A press comes without a pull, and each one starts the wind-up again.
  const pressedAt = useRef(0);
  useMemo(() => {
    if (!aiming?.pull) pressedAt.current = performance.now();
  }, [aiming]);
  const unit = model.turnController.state.value.units[aiming?.unit ?? ""];
  if (!aiming || !unit) return null;
  const by = quarterTurned(aiming.pull ?? ORIGIN, model.cameraController.quarterTurns.value);
  const verb = aiming.do === "move" ? "move" : "strike";
  return <PullOverlay model={model} unit={unit} verb={verb} by={by} since={pressedAt.current} />;
}

/** At the unit: the wind-up, a pencil drawn back by the power, and a line that fades by half range. */
function PullOverlay(props: Props & { unit: Unit; verb: Verb; by: Point; since?: number }) {
  const { model, unit, verb, by, since } = props;
  const camera = model.cameraController.camera.value;
  const { timing } = model.turnController.state.value.options;
  const reach = (range(unit.kind, verb) / 2) * camera.scale;
  return (
    <AtStagePoint at={toStage(camera, unit.at)}>
      <div class={`hand side-${unit.side} ${verb}`}>
        {since !== undefined && timing !== "off" && <WindUp since={since} timing={timing} />}
        {!tooShort(by) && (
          <div class="aim" style={{ rotate: `${bearing(by) + 90}deg` }}>
            <div class="direction" style={{ width: `${reach}px` }} />
            <PencilIcon back={10 + 0.4 * camera.scale + 30 * power(by)} />
          </div>
        )}
      </div>
    </AtStagePoint>
  );
}

function PencilIcon({ back }: { back: number }) {
  return (
    <div class="pencil" style={{ translate: `${-back}px` }}>
      <svg viewBox="0 0 64 12" aria-hidden="true">
        <path class="barrel" d="M1 1.5L48 1v10L1 10.6z" />
        <path class="wood" d="M48 1l15 5-15 5z" />
        <path class="lead" d="M57 4l6 2-6 2z" />
        <path class="facets" d="M3 4.4L47 4.2M3 7.7L47 7.8" />
      </svg>
    </div>
  );
}

/** Under the finger: the ring that cancels, the ring of full power, and the pull between them. */
function PullRings({ origin, by }: { origin: Point; by: Point }) {
  const ring = (radius: number) => ({ width: `${2 * radius}px`, height: `${2 * radius}px` });
  const stretch = `rotate(${bearing(by) - 90}deg) scaleX(${length(by) / FULL_PULL})`;
  return (
    <AtStagePoint at={origin}>
      <div class="ring full" style={ring(FULL_PULL)} />
      <div
        class={tooShort(by) ? "ring cancel inside" : "ring cancel"}
        style={ring(SHORTEST_PULL)}
      />
      <div class="band" style={{ width: `${FULL_PULL}px`, transform: stretch }} />
    </AtStagePoint>
  );
}
