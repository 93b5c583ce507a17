import { useLayoutEffect, useState } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Ending } from "../match/game-module";
import { type Match, refusalToShow } from "../match/match";
import { m } from "../messages";
import { Button, Dialog } from "../ui";

interface Props {
  readonly match: Match<State>;
  readonly ending: Ending;
  readonly onClose: () => void;
  readonly onRefused: (message: string) => void;
}

/** Asks whether the player means to end the match. It closes if the round ends, or another begins. */
export function EndingDialog({ match, ending, onClose, onRefused }: Props) {
  const { status } = match.state.value;
  const [askedIn] = useState(status);
  useLayoutEffect(() => {
    if (status !== askedIn) onClose();
  }, [status]);

  // A sent action cannot be called back, so "Keep playing" must go at once, and not on the answer.
  async function confirm() {
    onClose();
    const refusal = refusalToShow(await match.act(ending.action));
    if (refusal && match.state.peek().status === askedIn) onRefused(refusal);
  }

  return (
    <Dialog title={ending.question} onClose={onClose}>
      <p>{ending.consequence}</p>
      <div class="buttons">
        <Button onClick={onClose}>{ending.decline ?? m.room.menu.keepPlaying()}</Button>
        <Button tone="red" icon="flag" onClick={confirm}>
          {ending.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
