import "./player.css";
import { m, Name, rich } from "../messages";
import { CrumpledBall } from "../pencil";
import { Button, Page } from "../ui";
import { HostControls } from "./HostControls";
import { Invitation, SendLink } from "./Invitation";
import type { PartyProps } from "./props";
import { Roll } from "./Roll";
import { type HeldParty, holdParty } from "./records";
import { StandingsList } from "./StandingsList";
import {
  isOpen,
  matchesUnderWay,
  nameOf,
  type Phase,
  playsIn,
  rowsAround,
  standingOf,
  standings,
  topMatches,
} from "./standings";
import { TimeLeft } from "./TimeLeft";
import { Trouble } from "./Trouble";
import { placeWords } from "./words";

interface Props extends PartyProps {
  readonly held: HeldParty;
  readonly phase: Phase;
  readonly onLearn: () => void;
  /** Show the big screen in this tab. */
  readonly onWatch: () => void;
  readonly onOpen: (room: string) => void;
}

/** What an entrant sees before the party begins, and between matches. */
export function PlayerScreen(props: Props) {
  const { feed, party, game, held, phase } = props;
  const own = standingOf(party, party.you);
  const [topMatch] = topMatches(party);
  const isRunning = phase === "playing" || phase === "paused";
  const isResting = isRunning && held.resting;
  const words = m.party.player;
  const now = isResting ? words.resting : words[phase === "over" ? "final" : phase];
  const isSeeking = phase === "playing" && !isResting;

  return (
    <Page title={m.party.named({ game: game.title })} class="party-page party-player">
      <section class="scrap party-now">
        <p class="party-you">
          <span>{own && rich(words.you, { name: <Name>{own.name}</Name> })}</span>
          {isRunning && <TimeLeft feed={feed} party={party} />}
        </p>
        <div role="status" class="party-doing">
          <svg
            viewBox="-0.6 -0.6 1.2 1.2"
            aria-hidden="true"
            class={isSeeking ? "rolling" : undefined}
          >
            <CrumpledBall side={0} seed={party.you ?? ""} />
          </svg>
          <h2>{now.title()}</h2>
          <p class="small">{now.about({ count: matchesUnderWay(party).length })}</p>
        </div>
        <div class="buttons">
          {isRunning && (
            <Button
              tone={isResting ? "yellow" : undefined}
              icon={isResting ? "play" : "pause"}
              onClick={() => holdParty(feed.code, { resting: !isResting })}
            >
              {isResting ? words.ready() : words.rest()}
            </Button>
          )}
          {game.Lesson && (phase === "waiting" || isResting) && (
            <Button icon="help" onClick={props.onLearn}>
              {words.learn()}
            </Button>
          )}
          {topMatch && (
            <Button
              tone={isRunning ? undefined : "yellow"}
              icon="eye"
              onClick={() => props.onOpen(topMatch.room)}
            >
              {topMatch.final ? words.watchFinal() : words.watch()}
            </Button>
          )}
        </div>
      </section>
      {held.hostToken && (
        <HostControls {...{ feed, party, phase }} token={held.hostToken}>
          <Button icon="eye" onClick={props.onWatch}>
            {m.party.host.screen()}
          </Button>
          {isOpen(phase) && <SendLink code={feed.code} />}
        </HostControls>
      )}
      {held.hostToken && phase === "waiting" && <Invitation code={feed.code} />}
      {phase === "waiting" ? (
        <Roll party={party} game={game} />
      ) : (
        <section class="party-standings">
          <h2>{own?.games ? placeWords(own, party) : m.party.standings.title()}</h2>
          <LastResult party={party} />
          <StandingsList party={party} rows={rowsAround(standings(party), party.you)} />
        </section>
      )}
      <Trouble feed={feed} />
    </Page>
  );
}

function LastResult({ party }: Pick<PartyProps, "party">) {
  const last = party.matches.findLast((match) => match.result && playsIn(match, party.you));
  const opponent = nameOf(
    party,
    last?.entrants.find((id) => id !== party.you),
  );
  if (!last || opponent === undefined) return null;
  const [winner, words] = [last.result?.winner, m.party.last];
  const sentence =
    winner === undefined ? words.drew : winner === party.you ? words.won : words.lost;
  return <p class="small">{rich(sentence, { name: <Name>{opponent}</Name> })}</p>;
}
