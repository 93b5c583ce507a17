import { m } from "../messages";
import { Button } from "../ui";
import { HostControls } from "./HostControls";
import { useActivity, usePhase, useWakeLock } from "./hooks";
import { Invitation, SendLink } from "./Invitation";
import { Leaders } from "./Leaders";
import { WatchedMatch } from "./Matches";
import { Miniatures } from "./Miniatures";
import { Podium } from "./Podium";
import { screenActivity } from "./pace";
import type { PartyProps } from "./props";
import { Roll } from "./Roll";
import { partyRecords } from "./records";
import { ScreenFrame } from "./ScreenFrame";
import { isOpen, matchesUnderWay, playsIn } from "./standings";
import { TimeLeft } from "./TimeLeft";
import { Trouble } from "./Trouble";
import { useStage } from "./use-stage";

interface Props extends PartyProps {
  /** Make this tab a player's. */
  readonly onPlay: () => void;
}

/** The big screen, from the code to the podium. The host's has the controls too. */
export function ScreenFlow({ onPlay, ...shared }: Props) {
  const { feed, party, game } = shared;
  const phase = usePhase(feed, party);
  const { staged, watch, leave } = useStage(party, undefined);
  useActivity(feed, screenActivity(party));
  useWakeLock(phase !== "over");

  const held = partyRecords.get(feed.code);
  const ownMatch = matchesUnderWay(party).find((match) => playsIn(match, held?.entrant));
  if (staged) {
    return (
      <div class="projected">
        <WatchedMatch
          {...shared}
          room={staged.room}
          onLeave={leave}
          onPlay={staged.room === ownMatch?.room ? onPlay : undefined}
        />
      </div>
    );
  }
  if (phase === "over") return <Podium {...shared} />;

  const words = m.party.screen;
  const buttons = (
    <>
      {isOpen(phase) && <SendLink code={feed.code} />}
      {(isOpen(phase) || ownMatch) && (
        <Button tone={ownMatch && "yellow"} icon="play" onClick={onPlay}>
          {ownMatch ? m.partyHeld.match() : held?.entrant ? words.backToPlay() : words.play()}
        </Button>
      )}
    </>
  );
  const invitation = isOpen(phase) && <Invitation code={feed.code} />;
  const headline = (
    <>
      {phase !== "waiting" && invitation}
      <p class="party-headline">
        {phase === "waiting" ? words.minutes(party) : <TimeLeft feed={feed} party={party} />}
      </p>
    </>
  );
  return (
    <ScreenFrame
      title={m.party.named({ game: game.title })}
      class={phase === "waiting" ? "gathering" : "under-way"}
      headline={headline}
    >
      {phase === "waiting" && invitation}
      {held?.hostToken ? (
        <HostControls {...{ feed, party, phase }} token={held.hostToken}>
          {buttons}
        </HostControls>
      ) : (
        <div class="party-controls buttons">{buttons}</div>
      )}
      {phase === "waiting" ? (
        <Roll party={party} game={game} />
      ) : (
        <>
          <Leaders party={party} />
          <Miniatures party={party} phase={phase} onOpen={watch} />
        </>
      )}
      <Trouble feed={feed} />
    </ScreenFrame>
  );
}
