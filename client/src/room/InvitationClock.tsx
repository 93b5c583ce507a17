import { useState } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { gameNameOf } from "../match/state";
import { m } from "../messages";
import { sendLater } from "../storage/actions";
import type { SeatKey } from "../storage/seats";
import { Button, Dialog, ErrorMessage, useAsyncAction } from "../ui";
import { ClockChoice } from "./ClockChoice";
import { spanWords } from "./clock-face";
import { startGame } from "./start-game";

interface Props {
  readonly game: Game;
  readonly match: Match<State>;
  readonly seat: SeatKey;
  readonly seq: number;
}

/**
 * The clock of the host's invitation, and a way to change it. A room's options are fixed, so that
 * makes a new room and abandons this one.
 */
export function InvitationClock({ game, match, seat, seq }: Props) {
  const state = match.state.value;
  const [{ clock }, words] = [state.options, m.clock.change];
  const [draft, setDraft] = useState<{ readonly clock?: number }>();
  const { busy, error, perform } = useAsyncAction();
  const close = () => setDraft(undefined);

  async function replace() {
    const options = { ...(game.optionsOf?.(match) ?? state.options), clock: draft?.clock };
    await startGame(gameNameOf(state), "friend", options, { replace: true });
    sendLater(seat, seq, { do: "abandon" });
  }

  return (
    <>
      <Button icon="clock" aria-haspopup="dialog" onClick={() => setDraft({ clock })}>
        {clock ? words.current({ span: spanWords(clock) }) : words.add()}
      </Button>
      {clock && <p class="small">{words.starts()}</p>}
      {draft && (
        <Dialog title={words.title()} onClose={close}>
          <ClockChoice value={draft.clock} onChange={(clock) => setDraft({ clock })} />
          <p class="small">{words.newLink()}</p>
          <ErrorMessage>{error}</ErrorMessage>
          <Button
            tone="yellow"
            icon="pencil"
            disabled={busy || draft.clock === clock}
            onClick={() => perform(replace)}
          >
            {words.confirm()}
          </Button>
        </Dialog>
      )}
    </>
  );
}
