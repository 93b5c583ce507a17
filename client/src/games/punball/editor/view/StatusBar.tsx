import { keysInUse, leaveFocus } from "../../../../input";
import { m } from "../../../../messages";
import { Button, fitText } from "../../../../ui";
import { type EditorModel, toolbox } from "../editor-model";
import { isUnitTool } from "../edits/tools";
import type { Check } from "../use-check";
import { Glyph } from "./glyphs";
import type { Panel } from "./panel";

interface Props {
  readonly model: EditorModel;
  readonly check: Check;
  readonly onShow: (panel: Panel) => void;
}

/** One thing to read, and undo and redo. Its height is fixed, so the stage's is too. */
export function StatusBar({ model, check, onShow }: Props) {
  const { past, future } = model.history;
  const words = m.editor;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from taking the focus
    <div class="editor-status" data-check={check.status} onMouseDown={leaveFocus}>
      <Message model={model} check={check} onShow={onShow} />
      <Button
        tone="bare"
        aria-label={words.undo()}
        aria-keyshortcuts="Z"
        aria-disabled={!past.value.length}
        onClick={() => model.step(-1)}
      >
        <Glyph name="undo" />
      </Button>
      <Button
        tone="bare"
        aria-label={words.redo()}
        aria-keyshortcuts="Y"
        aria-disabled={!future.value.length}
        onClick={() => model.step(1)}
      >
        <Glyph name="redo" />
      </Button>
    </div>
  );
}

function Message({ model, check: { status, faults }, onShow }: Props) {
  const [note, words] = [model.note.shown.value, m.editor];
  const warning = note ?? (status === "unchecked" && words.check.unchecked());
  if (warning) {
    return (
      <p ref={fitText}>
        <mark>{warning}</mark>
      </p>
    );
  }
  if (faults[0]) {
    return (
      <button ref={fitText} type="button" class="first-fault" onClick={() => onShow("faults")}>
        {words.check.faulty({ count: faults.length, first: faults[0].text })}
      </button>
    );
  }
  const { tool } = toolbox.value;
  if (keysInUse.value)
    return <p ref={fitText}>{model.stroke.value ? words.hint.stroking() : words.hint.keys()}</p>;
  return <p ref={fitText}>{words.hint[isUnitTool(tool) && tool !== "boat" ? "unit" : tool]()}</p>;
}
