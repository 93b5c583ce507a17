import type { State } from "../generated/wire";
import { useKeys } from "../input";
import type { Recap } from "../match/recap";
import type { Turn } from "../match/turns";
import { m } from "../messages";
import { Button, fitText } from "../ui";

interface Props {
  readonly recap: Recap<State>;
  /** The other side's last turn, if it has had one. */
  readonly turn: Turn<State> | undefined;
}

/** Shows the other side's last turn again, or skips the turn that is being shown. */
export function SeeAgain({ recap, turn }: Props) {
  const showing = recap.showing.value;
  const toggle = () => (showing ? recap.finish() : turn && recap.show(turn));
  useKeys({
    press({ name, repeat }) {
      const meant = name === "l" || (name === "Escape" && !!showing);
      if (meant && !repeat) toggle();
      return meant;
    },
  });
  return (
    <Button
      tone="bare"
      class="see-again"
      icon={showing ? "next" : "play"}
      title={showing ? undefined : m.room.recap.againHint()}
      aria-keyshortcuts="L"
      disabled={!showing && !turn}
      onClick={toggle}
    >
      <span ref={fitText}>{showing ? m.room.recap.skip() : m.room.recap.again()}</span>
    </Button>
  );
}
