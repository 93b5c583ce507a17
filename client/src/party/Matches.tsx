/** A party's match in the whole window, and the way from its result back to the party. */

import "./match.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { gameOf } from "../games/registry";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { m, rich } from "../messages";
import { LiveRoom } from "../room/LiveRoom";
import { useLayer } from "../router";
import { Button } from "../ui";
import { useAfterShown } from "./hooks";
import { RESULT_MS } from "./pace";
import type { PartyProps } from "./props";
import { holdParty } from "./records";
import { finalOf, phaseOf, standingOf } from "./standings";
import { TimeLeft } from "./TimeLeft";
import { placeWords } from "./words";

interface Props extends PartyProps {
  readonly room: string;
  readonly onLeave: () => void;
}

interface OwnProps extends Props {
  readonly token: string;
  /** For the Menu, if this player is the host. */
  readonly hostControls: ComponentChildren;
}

export function OwnMatch({ token, hostControls, ...props }: OwnProps) {
  const { feed, party, room } = props;
  const time = <TimeLeft feed={feed} party={party} />;
  const isFinal = finalOf(party)?.room === room;
  return (
    <PartyRoom
      key={room}
      id={room}
      token={token}
      menuExtras={hostControls}
      bannerNote={isFinal ? <FinalMark /> : rich(m.party.time.inMatch, { time })}
      resultActions={(played) => <Onward {...props} played={played} />}
    />
  );
}

/** `onPlay` is given if this browser holds a seat in the match. */
export function WatchedMatch({ onPlay, ...props }: Props & { readonly onPlay?: () => void }) {
  const { party, room, onLeave } = props;
  const note = (
    <>
      {finalOf(party)?.room === room && <FinalMark />}{" "}
      <button type="button" class="party-link" onClick={onLeave}>
        {m.party.standings.title()}
      </button>{" "}
      {onPlay && (
        <button type="button" class="party-link" onClick={onPlay}>
          {m.party.screen.playIt()}
        </button>
      )}
    </>
  );
  return (
    <PartyRoom
      key={room}
      id={room}
      token={undefined}
      bannerNote={note}
      resultActions={() => <Onward {...props} />}
    />
  );
}

function FinalMark() {
  return <strong class="final-mark">{m.party.final()}</strong>;
}

function PartyRoom(props: Omit<ComponentProps<typeof LiveRoom>, "gameOf">) {
  // A replay is a layer of the page's history, so it would otherwise open in the next match too.
  const replay = useLayer("replay");
  useEffect(() => replay.close, []);
  return <LiveRoom gameOf={gameOf} {...props} />;
}

function lostOnTime({ state, sides }: Match<State>): boolean {
  const { reason, winner } = state.value.result ?? {};
  return reason === "time" && sides.value.some((side) => side !== winner);
}

/** On the result card. It goes on by itself. `played` is the match, if it was this player's own. */
function Onward({ played, ...props }: Props & { readonly played?: Match<State> }) {
  const { feed, party, room, onLeave } = props;
  const own = played !== undefined;
  useEffect(() => {
    feed.refresh();
  }, []);
  const match = party.matches.find((each) => each.room === room);
  const standing = own && match?.result && !match.final && standingOf(party, party.you);
  const mayRest = own && phaseOf(party, feed.ageMs) === "playing";
  const rest = () => {
    holdParty(feed.code, { resting: true });
    onLeave();
  };
  // Whoever lets both the clock and this card run out has walked away, and would hand out points.
  useAfterShown(RESULT_MS, mayRest && lostOnTime(played) ? rest : onLeave);
  const words = m.party.player;
  return (
    <>
      {own && !match?.final && (
        <p class="party-earned" role="status">
          {standing && placeWords(standing, party)}
        </p>
      )}
      <div class="buttons">
        <Button
          tone="yellow"
          icon="next"
          class="party-onward"
          style={{ "--wait": `${RESULT_MS}ms` }}
          onClick={onLeave}
        >
          {match?.final ? words.toPodium() : mayRest ? words.next() : m.party.standings.title()}
        </Button>
        {mayRest && (
          <Button icon="pause" onClick={rest}>
            {words.rest()}
          </Button>
        )}
      </div>
    </>
  );
}
