import { ApiError } from "../../../../api/http";
import { m } from "../../../../messages";
import { Button, Dialog, ErrorMessage } from "../../../../ui";

interface Props {
  readonly failure: Error;
  readonly onRetry: () => void;
  readonly onClose: () => void;
}

/** Says why the map that a link named did not open. The player's own draft lies beneath. */
export function NotOpenedDialog({ failure, onRetry, onClose }: Props) {
  const words = m.editor.open;
  return (
    <Dialog title={words.failed()} onClose={onClose}>
      <ErrorMessage>{failure.message}</ErrorMessage>
      <p>{words.draftKept()}</p>
      <div class="buttons">
        {failure instanceof ApiError && failure.transient && (
          <Button tone="yellow" icon="replay" onClick={onRetry}>
            {m.common.tryAgain()}
          </Button>
        )}
        <Button icon="pencil" onClick={onClose}>
          {words.toDraft()}
        </Button>
      </div>
    </Dialog>
  );
}
