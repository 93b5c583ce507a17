import { shownNames } from "../match/names";
import { m, Name, rich } from "../messages";
import { sendLater } from "../storage/actions";
import type { KnownPosition } from "../storage/positions";
import type { Seat } from "../storage/seats";
import { Button, Dialog } from "../ui";

interface Props {
  readonly seat: Seat;
  readonly position: KnownPosition;
  /** Only take the row off the list. */
  readonly onHide: () => void;
  readonly onClose: () => void;
}

/** Asks whether a stalled game that is being dismissed should be ended too. */
export function PutAwayDialog({ seat, position: { state, seq }, onHide, onClose }: Props) {
  const words = m.putAway;
  const end = () => {
    sendLater(seat, seq, { do: "abandon" });
    onClose();
  };
  return (
    <Dialog title={words.title()} onClose={onClose}>
      <p>
        {state.status === "waiting"
          ? words.unanswered()
          : rich(words.stalled, { name: <Name>{shownNames(state)[state.turn]}</Name> })}
      </p>
      <div class="buttons">
        <Button onClick={onHide}>{words.hide()}</Button>
        <Button tone="red" icon="flag" onClick={end}>
          {words.end()}
        </Button>
      </div>
    </Dialog>
  );
}
