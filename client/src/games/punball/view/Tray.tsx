/** Under the sheet: what to do next, and the tools. Its height never changes, so the sheet's won't. */

import { useComputed } from "@preact/signals";
import { muted } from "../../../sound/mute";
import { Button, useLasting } from "../../../ui";
import { ZOOM_STEP } from "../input/keyboard";
import { power } from "../rules/gesture";
import type { Battle } from "../view-model";
import { Slider } from "./LandingSlider";

export function Tray({ battle }: { readonly battle: Battle }) {
  const { controls, rig, keyboard } = battle;
  const streak = controls.streak.value;
  return (
    <div class="tray">
      {streak ? <Slider controls={controls} streak={streak} /> : <Prompt battle={battle} />}
      <div class="tools">
        <Button
          onClick={() => {
            keyboard.roster.value = true;
          }}
        >
          Units
        </Button>
        <Button onClick={() => rig.showWhole()}>Whole sheet</Button>
        <Button icon="minus" aria-label="Zoom out" onClick={() => rig.zoomStep(1 / ZOOM_STEP)} />
        <Button icon="plus" aria-label="Zoom in" onClick={() => rig.zoomStep(ZOOM_STEP)} />
        <Button
          tone="bare"
          icon={muted.value ? "muted" : "sound"}
          aria-label="Mute"
          aria-pressed={muted.value}
          onClick={() => {
            muted.value = !muted.value;
          }}
        />
      </div>
    </div>
  );
}

function Prompt({ battle }: { battle: Battle }) {
  const { controls, match } = battle;
  const sending = useLasting(!!match.pending.value, 400);
  const words = useComputed(() => advice(battle)).value;
  return (
    <div class="prompt">
      <p>{sending ? "Your stroke is on its way…" : words}</p>
      {controls.selected.value && (
        <Button disabled={!controls.free.value} onClick={() => controls.back()}>
          Back
        </Button>
      )}
    </div>
  );
}

function advice({ controls, keyboard, match, show }: Battle): string {
  const keys = keyboard.inUse.value;
  const when = controls.state.value.options.timing === "off" ? "" : " on green";
  if (!controls.hasTurn.value) {
    if (show.playback.playing.value) return "Tap the sheet to skip.";
    return match.sides.value.length ? "Waiting for their move." : "You are watching.";
  }
  if (!controls.unit.value) return keys ? "Pick a unit: arrows, or U." : "Tap one of your units.";
  if (!controls.verb.value) return `What shall your ${controls.unit.value.kind} do?`;
  if (!keys) return `Press anywhere, pull away from the target, let go${when}.`;
  const strength = Math.round(100 * power(keyboard.pull.value));
  return `Arrows: ${keyboard.degrees}°. + and −: ${strength}%. Hold Space, let go${when}.`;
}
