import "./entrance.css";
import { MOST_ENTRANTS } from "../generated/wire";
import { randomId } from "../lib/ids";
import { isBlank } from "../match/names";
import { m } from "../messages";
import { PlayerNameField } from "../room/PlayerNameField";
import { withPlayerName } from "../room/player-name";
import { Button, ErrorMessage, Page, useAsyncAction } from "../ui";
import { joinParty } from "./api";
import { useActivity, usePhase } from "./hooks";
import type { PartyProps } from "./props";
import { holdParty, partyRecords } from "./records";

/** The offer of a place, or why there is none. */
export function JoinScreen({ feed, party, game, onWatch }: PartyProps & { onWatch: () => void }) {
  useActivity(feed, "waiting");
  const phase = usePhase(feed, party);
  const { busy, error, perform } = useAsyncAction();
  const [{ code }, words] = [feed, m.party.join];
  const isHost = !!partyRecords.get(code)?.hostToken;
  const watch = (
    <Button icon="eye" onClick={onWatch}>
      {isHost ? m.party.host.screen() : phase === "over" ? words.podium() : words.watch()}
    </Button>
  );

  const isFull = party.entrants.length >= MOST_ENTRANTS && !busy;
  const isLate = phase === "closing" || phase === "final";
  const refusal = phase === "over" ? words.over : isLate ? words.late : isFull && words.full;
  if (refusal) {
    return (
      <Page key="refused" title={refusal.title()} class="party-page">
        <p>{refusal.advice({ most: MOST_ENTRANTS })}</p>
        {watch}
      </Page>
    );
  }

  const submit = (event: Event) => {
    event.preventDefault();
    perform(async () => {
      const token = partyRecords.get(code)?.token ?? randomId();
      holdParty(code, { token, at: Date.now() });
      await withPlayerName((name) =>
        joinParty(code, token, party.made_up_names || isBlank(name) ? undefined : name),
      );
      await feed.refresh();
    });
  };
  return (
    <Page title={m.party.named({ game: game.title })} class="party-page">
      <form class="scrap party-join" onSubmit={submit}>
        <figure>
          <game.HomePicture />
        </figure>
        <p>
          {words.about({ minutes: party.minutes })}{" "}
          {words.present({ count: party.entrants.length })}
        </p>
        {!party.made_up_names && <PlayerNameField label={words.name()} />}
        <p class="small">{party.made_up_names ? words.madeUp() : words.shown()}</p>
        <ErrorMessage>{error}</ErrorMessage>
        <div class="buttons">
          <Button type="submit" tone="yellow" icon="pencil" class="big" disabled={busy}>
            {words.submit()}
          </Button>
          {watch}
        </div>
      </form>
    </Page>
  );
}
