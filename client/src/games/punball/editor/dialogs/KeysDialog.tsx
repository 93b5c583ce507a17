import "./keys-dialog.css";
import { m } from "../../../../messages";
import { Dialog } from "../../../../ui";

export function KeysDialog({ onClose }: { readonly onClose: () => void }) {
  const words = m.editor.keys;
  return (
    <Dialog title={words.title()} onClose={onClose}>
      <dl class="key-list">
        {Object.entries(words.list).map(([name, { key, does }]) => (
          <div key={name}>
            <dt>{key()}</dt>
            <dd>{does()}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
