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
import { bearing, distance, length, minus, ORIGIN, times, turned } from "../vector";
import type { Battle } from "../view-model";
import { WindUp } from "./WindUp";

interface Props {
  readonly battle: Battle;
}

/** Puts its children at a point of the stage. */
export function At({ at, children }: { readonly at: Point; readonly children: ComponentChildren }) {
  return (
    <div class="at" style={{ transform: `translate(${at[0]}px,${at[1]}px)` }}>
      {children}
    </div>
  );
}

export function Hands({ battle }: Props) {
  const { controls, keyboard, show, match, rig } = battle;
  const [scene, pull, unit, verb] = [show.scene, controls.pull, controls.unit, controls.verb];
  const onScreen = (by: Point) => turned(by, rig.turns.value);

  if (scene.value?.is === "wind-up") {
    const { unit, stroke, since } = scene.value;
    const scale = FULL_PULL / (distance(stroke.from, stroke.to) || 1);
    const by = onScreen(times(minus(stroke.from, stroke.to), scale));
    return <Hand battle={battle} unit={unit} verb={stroke.do} by={by} since={since} />;
  }
  if (show.playback.playing.value) return null;
  if (!unit.value || !verb.value) return <OtherHand battle={battle} />;

  const own = { battle, unit: unit.value, verb: verb.value };
  const sent = (match.pending.value as Partial<Gesture> | undefined)?.pull;
  if (sent) return <Hand {...own} by={onScreen(sent)} />;
  if (!pull.value) return keyboard.inUse.value ? <Hand {...own} by={keyboard.pull.value} /> : null;
  const { origin, by, since } = pull.value;
  return (
    <>
      {origin && <Band origin={origin} by={by} />}
      <Hand {...own} by={by} since={since} />
    </>
  );
}

function OtherHand({ battle }: Props) {
  const aiming = battle.match.aiming.value;
  // A press comes without a pull, and each one starts the wind-up again.
  const pressedAt = useRef(0);
  useMemo(() => {
    if (!aiming?.pull) pressedAt.current = performance.now();
  }, [aiming]);
  const unit = battle.controls.state.value.units[aiming?.unit ?? ""];
  if (!aiming || !unit) return null;
  const by = turned(aiming.pull ?? ORIGIN, battle.rig.turns.value);
  const verb = aiming.do === "move" ? "move" : "strike";
  return <Hand battle={battle} unit={unit} verb={verb} by={by} since={pressedAt.current} />;
}

/** At the unit: the wind-up, a pencil drawn back by the power, and a line that fades by half range. */
function Hand(props: Props & { unit: Unit; verb: Verb; by: Point; since?: number }) {
  const { battle, unit, verb, by, since } = props;
  const camera = battle.rig.camera.value;
  const { timing } = battle.controls.state.value.options;
  const reach = (range(unit.kind, verb) / 2) * camera.scale;
  return (
    <At at={toStage(camera, unit.at)}>
      <div class={`hand side-${unit.side} ${verb}`}>
        {since !== undefined && timing !== "off" && <WindUp since={since} timing={timing} />}
        {!tooShort(by) && (
          <div class="aim" style={{ rotate: `${bearing(by) + 90}deg` }}>
            <div class="direction" style={{ width: `${reach}px` }} />
            <Pencil back={10 + 0.4 * camera.scale + 30 * power(by)} />
          </div>
        )}
      </div>
    </At>
  );
}

function Pencil({ back }: { back: number }) {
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
function Band({ origin, by }: { origin: Point; by: Point }) {
  const ring = (radius: number) => ({ width: `${2 * radius}px`, height: `${2 * radius}px` });
  const stretch = `rotate(${bearing(by) - 90}deg) scaleX(${length(by) / FULL_PULL})`;
  return (
    <At at={origin}>
      <div class="ring full" style={ring(FULL_PULL)} />
      <div
        class={tooShort(by) ? "ring cancel inside" : "ring cancel"}
        style={ring(SHORTEST_PULL)}
      />
      <div class="band" style={{ width: `${FULL_PULL}px`, transform: stretch }} />
    </At>
  );
}
