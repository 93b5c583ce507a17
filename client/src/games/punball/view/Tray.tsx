/** The bar under the sheet: a prompt and the tools. Its height is fixed, so the stage's is too. */

import { useEffect } from "preact/hooks";
import { leaveFocus } from "../../../input";
import { m } from "../../../messages";
import { NoticeButton } from "../../../notices";
import { muted, toggleMute } from "../../../sound/mute";
import { announce, Button, fitText } from "../../../ui";
import { UnitIcon } from "../art";
import type { ViewModel } from "../view-model";
import { LandingSlider } from "./LandingSlider";
import { advice, boatHint, limitWarning, skirmishGoal } from "./prompts";

export function Tray({ model }: { readonly model: ViewModel }) {
  const { turnController, cameraController } = model;
  const [streak, words] = [turnController.streak.value, m.punball.tool];
  const { steady, zoomedIn } = cameraController;
  const classes = ["tray", steady && "slim", zoomedIn.value && "zoomed"];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from taking the focus
    <div class={classes.filter(Boolean).join(" ")} onMouseDown={leaveFocus}>
      {streak ? <LandingSlider model={model} streak={streak} /> : <Prompt model={model} />}
      <div class="tools">
        <Button class="units" onClick={() => model.openRoster()}>
          <span ref={fitText}>{words.units()}</span>
        </Button>
        <Button class="whole" onClick={() => cameraController.showWhole()}>
          <span ref={fitText}>{words.wholeSheet()}</span>
        </Button>
        <Button
          icon="minus"
          aria-label={words.zoomOut()}
          onClick={() => cameraController.zoomStep(-1)}
        />
        <Button
          icon="plus"
          aria-label={words.zoomIn()}
          onClick={() => cameraController.zoomStep(1)}
        />
        <Button
          tone="bare"
          icon={muted.value ? "muted" : "sound"}
          aria-label={words.mute()}
          aria-pressed={muted.value}
          onClick={toggleMute}
        />
      </div>
    </div>
  );
}

function Prompt({ model }: { model: ViewModel }) {
  const { turnController } = model;
  const note = turnController.note.shown.value;
  const hint = boatHint(model) || limitWarning(model) || skirmishGoal(model);
  useEffect(() => {
    if (hint) announce(hint);
  }, [hint]);
  return (
    <div class="prompt">
      <p ref={fitText}>
        {note ? <mark>{note}</mark> : advice(model)} {!note && hint && <mark>{hint}</mark>}
      </p>
      {turnController.selected.value ? (
        <Button disabled={!turnController.canAct.value} onClick={() => turnController.back()}>
          {m.common.back()}
        </Button>
      ) : (
        <AgainButton model={model} />
      )}
      <NoticeButton beside />
    </div>
  );
}

function AgainButton({ model: { turnController } }: { model: ViewModel }) {
  const id = turnController.lastUsed.value?.id ?? "";
  const unit = turnController.state.value.units[id];
  if (!unit) return null;
  const words = m.punball.tool;
  return (
    <Button
      tone="yellow"
      class="again"
      aria-label={words.again()}
      aria-keyshortcuts="A"
      onClick={() => turnController.again()}
    >
      <UnitIcon id={id} {...unit} />
      <span class="long">{words.again()}</span>
      <span class="short">{words.againInShort()}</span>
    </Button>
  );
}
