/** The bar under the sheet: a prompt and the tools. Its height is fixed, so the stage's is too. */

import { useComputed } from "@preact/signals";
import { muted, toggleMute } from "../../../sound/mute";
import { Button, useSustained } from "../../../ui";
import { ZOOM_STEP } from "../input/keyboard";
import { powerPercent } from "../rules/gesture";
import type { ViewModel } from "../view-model";
import { LandingSlider } from "./LandingSlider";

export function Tray({ model }: { readonly model: ViewModel }) {
  const { turnController, cameraController, keyboard } = model;
  const streak = turnController.streak.value;
  return (
    <div class="tray">
      {streak ? (
        <LandingSlider turnController={turnController} streak={streak} />
      ) : (
        <Prompt model={model} />
      )}
      <div class="tools">
        <Button
          onClick={() => {
            keyboard.rosterOpen.value = true;
          }}
        >
          Units
        </Button>
        <Button onClick={() => cameraController.showWhole()}>Whole sheet</Button>
        <Button
          icon="minus"
          aria-label="Zoom out"
          onClick={() => cameraController.zoomStep(1 / ZOOM_STEP)}
        />
        <Button
          icon="plus"
          aria-label="Zoom in"
          onClick={() => cameraController.zoomStep(ZOOM_STEP)}
        />
        <Button
          tone="bare"
          icon={muted.value ? "muted" : "sound"}
          aria-label="Mute"
          aria-pressed={muted.value}
          onClick={toggleMute}
        />
      </div>
    </div>
  );
}

function Prompt({ model }: { model: ViewModel }) {
  const { turnController, match } = model;
  const sending = useSustained(!!match.pending.value, 400);
  const words = useComputed(() => advice(model)).value;
  return (
    <div class="prompt">
      <p>{sending ? "Your stroke is on its way…" : words}</p>
      {turnController.selected.value && (
        <Button disabled={!turnController.canAct.value} onClick={() => turnController.back()}>
          Back
        </Button>
      )}
    </div>
  );
}

function advice({ turnController, keyboard, match, animator }: ViewModel): string {
  const keys = keyboard.inUse.value;
  const when = turnController.state.value.options.timing === "off" ? "" : " on green";
  if (!turnController.hasTurn.value) {
    if (animator.playback.playing.value) return "Tap the sheet to skip.";
    return match.sides.value.length ? "Waiting for their move." : "You are watching.";
  }
  if (!turnController.unit.value)
    return keys ? "Pick a unit: arrows, or U." : "Tap one of your units.";
  if (!turnController.verb.value) return `What shall your ${turnController.unit.value.kind} do?`;
  if (!keys) return `Press anywhere, pull away from the target, let go${when}.`;
  const strength = powerPercent(keyboard.pull.value);
  return `Arrows: ${keyboard.degrees}°. + and −: ${strength}%. Hold Space, let go${when}.`;
}
