import { m } from "../messages";
import { Button, Dialog, ErrorMessage } from "../ui";
import type { Nudge } from "./nudge";
import type { SeatNotices } from "./seat-notices";

interface Props {
  readonly notices: SeatNotices;
  readonly nudge: Nudge | undefined;
}

/** Why notices could not be switched, and what the player can do instead. */
export function TroubleDialog({ notices, nudge }: Props) {
  const [{ isOn, trouble }, words] = [notices, m.notices.trouble];
  const close = () => {
    trouble.value = undefined;
  };
  return (
    <Dialog title={isOn ? words.stillOn() : words.notOn()} onClose={close}>
      <ErrorMessage>{trouble.value}</ErrorMessage>
      {!isOn && <p>{words.meanwhile()}</p>}
      <div class="buttons notice-choices">
        <Button tone="yellow" icon="replay" onClick={notices.toggle}>
          {words.again()}
        </Button>
        {nudge && !isOn && (
          <Button
            icon="share"
            onClick={() => {
              close();
              nudge.share();
            }}
          >
            {m.notices.nudge.button()}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
