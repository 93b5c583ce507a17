import { useEffect, useMemo, useRef } from "preact/hooks";
import type { ApiError } from "../api/http";
import { joinRoom } from "../api/routes";
import type { State } from "../generated/wire";
import { randomId } from "../lib/ids";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { forgetToken } from "../storage/forget";
import { playerName } from "../storage/player";
import { saveSeat, seats } from "../storage/seats";
import { Button, ErrorMessage, useAsyncAction } from "../ui";
import { PlayerNameField } from "./PlayerNameField";

interface Props {
  readonly room: string;
  readonly invite: string;
  readonly match: Match<State>;
  /** Called with the token of the seat to take, or with none to watch. */
  readonly onDone: (token: string | undefined) => void;
}

export function JoinCard({ room, invite, match, onDone }: Props) {
  const token = useMemo(randomId, []);
  const asked = useRef(false);
  const { busy, error, perform } = useAsyncAction();
  const state = match.state.value;
  const [own] = useMemo(() => seats(room), [room]);

  const join = () =>
    perform(async () => {
      const seat = { room, side: 1, token } as const;
      // Save the seat before asking: the server may give it even if its answer is lost.
      saveSeat(seat);
      asked.current = true;
      try {
        await joinRoom(room, { invite, token, name: playerName.value });
        onDone(token);
      } catch (error) {
        if (!(error as ApiError).transient) forgetToken(room, token);
        if ((error as ApiError).status !== 409) throw error;
        onDone(own?.token);
      }
    });

  const taken = state.status !== "waiting";
  useEffect(() => {
    if (taken && asked.current) join();
    else if (taken) onDone(own?.token);
  }, [taken]);

  return (
    <section class="card scrap" aria-label="Invitation">
      <h2>
        <bdi>{state.names[0] || "A friend"}</bdi> invites you to play
      </h2>
      {own && (
        <p>This is your own invite. Join, and this tab plays against {shownNames(state)[0]}.</p>
      )}
      <PlayerNameField />
      <ErrorMessage>{error}</ErrorMessage>
      <div class="buttons">
        <Button tone="yellow" class="big" icon="pencil" disabled={busy} onClick={join}>
          Join
        </Button>
        <Button icon="eye" onClick={() => onDone(own?.token)}>
          {own ? "Back to my seat" : "Just watch"}
        </Button>
      </div>
    </section>
  );
}
