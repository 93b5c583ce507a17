import { m } from "../messages";
import { Button } from "../ui";
import { HostControls } from "./HostControls";
import { useActivity, usePhase, useWakeLock } from "./hooks";
import { Invitation, SendLink } from "./Invitation";
import { useFittedText } from "./layout";
import { WatchedMatch } from "./Matches";
import { Miniatures } from "./Miniatures";
import { Podium } from "./Podium";
import type { PartyProps } from "./props";
import { Roll } from "./Roll";
import { partyRecords } from "./records";
import { ScreenFrame } from "./ScreenFrame";
import { StandingsList } from "./StandingsList";
import { matchesUnderWay, type Phase, playsIn, standings } from "./standings";
import { TimeLeft } from "./TimeLeft";
import { Trouble } from "./Trouble";
import { useStage } from "./use-stage";

/** More rows than this could not be read from the back of a room. Each phone shows its own place. */
const MOST_ROWS = 32;
const MOST_IN_ONE_COLUMN = 12;

interface Props extends PartyProps {
  /** Make this tab a player's. */
  readonly onPlay: () => void;
}

/** The big screen, from the code to the podium. The host's has the controls too. */
export function ScreenFlow({ onPlay, ...shared }: Props) {
  const { feed, party, game } = shared;
  const phase = usePhase(feed, party);
  const { staged, watch, leave } = useStage(party, undefined, true);
  // Any number of people may watch, and they share the players' limit.
  useActivity(feed, party.is_host ? "showing" : "waiting");
  useWakeLock(phase !== "over");

  const held = partyRecords.get(feed.code);
  const ownMatch = matchesUnderWay(party).find((match) => playsIn(match, held?.entrant));
  if (staged && staged.room !== ownMatch?.room) {
    return <WatchedMatch {...shared} room={staged.room} onLeave={leave} />;
  }
  if (phase === "over") return <Podium {...shared} />;

  const isOpen = phase !== "closing" && phase !== "final";
  const words = m.party.screen;
  const buttons = (
    <>
      {isOpen && <SendLink code={feed.code} />}
      {(isOpen || ownMatch) && (
        <Button tone={ownMatch && "yellow"} icon="play" onClick={onPlay}>
          {ownMatch ? m.partyHeld.match() : held?.entrant ? words.backToPlay() : words.play()}
        </Button>
      )}
    </>
  );
  const headline = (
    <p class="party-headline">
      {phase === "waiting" ? words.minutes(party) : <TimeLeft feed={feed} party={party} />}
    </p>
  );
  return (
    <ScreenFrame
      title={m.party.named({ game: game.title })}
      class={phase === "waiting" ? "gathering" : "under-way"}
      headline={headline}
    >
      {isOpen && <Invitation code={feed.code} />}
      {held?.hostToken ? (
        <HostControls {...{ feed, party, phase }} token={held.hostToken}>
          {buttons}
        </HostControls>
      ) : (
        <div class="party-controls buttons">{buttons}</div>
      )}
      {phase === "waiting" ? (
        <Roll party={party} />
      ) : (
        <>
          <Leaders party={party} />
          <Miniatures party={party} heading={matchesHeading(phase, party)} onOpen={watch} />
        </>
      )}
      <Trouble feed={feed} />
    </ScreenFrame>
  );
}

function matchesHeading(phase: Phase, party: Props["party"]): string {
  const [count, words] = [matchesUnderWay(party).length, m.party.screen];
  if (phase === "final") return m.party.final();
  if (phase === "closing") return words.closing({ count });
  return phase === "paused" ? words.paused({ count }) : words.playing({ count });
}

function Leaders({ party }: Pick<Props, "party">) {
  const rows = standings(party).slice(0, MOST_ROWS);
  const more = party.entrants.length - rows.length;
  const columns = rows.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const box = useFittedText<HTMLDivElement>(`${rows.length}`);
  const words = m.party.standings;
  return (
    <section class="party-standings">
      <h2>
        {words.title()}{" "}
        <small>
          {more ? words.top({ shown: rows.length, count: party.entrants.length }) : words.rule()}
        </small>
      </h2>
      <div ref={box} style={{ "--rows": Math.ceil(rows.length / columns) }}>
        <StandingsList party={party} rows={rows} />
      </div>
    </section>
  );
}
