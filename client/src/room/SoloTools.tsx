import { useKeys } from "../input";
import { m } from "../messages";
import { Button } from "../ui";

interface Props {
  readonly onRetry?: () => void;
  readonly onShowMe?: () => void;
  /** A replay is open, and no other screen can open over it. */
  readonly replaying: boolean;
}

/** The banner's Retry and Show me, for a try that has them. */
export function SoloTools({ onRetry, onShowMe, replaying }: Props) {
  useKeys({
    press({ name, repeat }) {
      if (name === "r" && !repeat) onRetry?.();
      return name === "r" && !!onRetry;
    },
  });
  return (
    <>
      {onRetry && (
        <Button
          tone="bare"
          icon="replay"
          title={m.solo.retryHint()}
          aria-keyshortcuts="R"
          onClick={onRetry}
        >
          {m.solo.retry()}
        </Button>
      )}
      {onShowMe && (
        <Button tone="bare" icon="help" disabled={replaying} onClick={onShowMe}>
          {m.solo.showMe()}
        </Button>
      )}
    </>
  );
}
