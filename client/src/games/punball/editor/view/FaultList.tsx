import { m } from "../../../../messages";
import { Icon } from "../../../../ui";
import { placeName } from "../../words";
import type { EditorModel } from "../editor-model";
import { moveCursor } from "../keyboard";
import type { Check } from "../use-check";

interface Props {
  readonly model: EditorModel;
  readonly check: Check;
  /** Called when the player has picked a fault to look at. */
  readonly onShown?: () => void;
}

/** Numbered as on the sheet. Picking one takes the view and the cursor to it. */
export function FaultList({ model, check: { status, faults }, onShown }: Props) {
  const words = m.editor.check;
  if (!faults.length) {
    return (
      <p class={`map-verdict ${status}`}>
        {status === "sound" && <Icon name="tick" />}
        {status !== "faulty" && words[status]()}
      </p>
    );
  }
  return (
    <ol class="fault-list">
      {faults.map(({ text, at }, index) => (
        <li key={index}>
          {at ? (
            <button
              type="button"
              onClick={() => {
                model.choose({ tool: "move" });
                moveCursor(model, at);
                onShown?.();
              }}
            >
              {text} <small>{placeName(at)}</small>
            </button>
          ) : (
            <p>{text}</p>
          )}
        </li>
      ))}
    </ol>
  );
}
