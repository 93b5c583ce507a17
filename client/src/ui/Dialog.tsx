import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { m } from "../messages";
import { DialogAnnouncer } from "./announcer";
import { Button } from "./Button";

interface Props {
  readonly title: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A drag between the card and the backdrop, as when text is selected, also clicks the dialog.
  const onBackdrop = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, hands the focus back to whatever opened the dialog.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        onBackdrop.current = event.target === dialog.current;
      }}
      onPointerUp={(event) => {
        onBackdrop.current &&= event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && onBackdrop.current && onClose()}
      // A game listens for keys on the whole page, and must not hear the ones meant for a dialog.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="scrap">
        <h2 id={heading}>{title}</h2>
        {children}
        <Button
          tone="bare"
          icon="close"
          class="dialog-close"
          aria-label={m.common.close()}
          onClick={onClose}
        />
        <DialogAnnouncer />
      </div>
    </dialog>
  );
}
