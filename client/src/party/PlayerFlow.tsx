import "./player.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { m } from "../messages";
import { readEntry, writeEntry } from "../router";
import { vibrate } from "../sound/audio";
import { play } from "../sound/sounds";
import { useSustained } from "../ui";
import { HostControls } from "./HostControls";
import { useActivity, usePhase, useWakeLock } from "./hooks";
import { OwnMatch, WatchedMatch } from "./Matches";
import { PlayerScreen } from "./PlayerScreen";
import { Podium } from "./Podium";
import { STANDINGS_MS } from "./pace";
import type { PartyProps } from "./props";
import { type HeldParty, holdParty } from "./records";
import { seekMatch } from "./seek";
import { finalOf, isOpen } from "./standings";
import { useStage } from "./use-stage";

const NOTE_MS = 5000;

interface Props extends PartyProps {
  readonly held: HeldParty;
  readonly token: string;
  readonly onWatch: () => void;
}

/** Carries an entrant through a party: the lesson, the wait, each match, the final, the podium. */
export function PlayerFlow({ held, token, onWatch, ...shared }: Props) {
  const { feed, party, game } = shared;
  const phase = usePhase(feed, party);
  const { staged, ...stage } = useStage(party, party.you);
  const [learning, setLearning] = useState(
    () => readEntry<boolean>("partyLesson") ?? !!game.isNewcomer?.(),
  );
  useLayoutEffect(() => writeEntry({ partyLesson: learning }), [learning]);
  const Lesson = learning && isOpen(phase) && game.Lesson;

  const wantsMatch = phase === "playing" && !Lesson && !held.resting;
  // Whoever watches a match meanwhile keeps their place in line.
  const isSeeking = useSustained(!staged?.own, STANDINGS_MS) && wantsMatch;
  useEffect(() => {
    if (!isSeeking) return;
    return seekMatch(feed.code, token, { onPaired: stage.play, onRefused: () => feed.refresh() });
  }, [isSeeking]);
  useActivity(feed, staged ? "playing" : "waiting");
  useWakeLock(phase !== "over" && !held.resting);

  const ownRoom = staged?.own ? staged.room : undefined;
  useEffect(() => holdParty(feed.code, { entrant: party.you, done: false }), []);
  useEffect(() => {
    if (!ownRoom) return;
    play("turn");
    vibrate(200);
  }, [ownRoom]);

  if (ownRoom) {
    const hostControls = held.hostToken && (
      <HostControls {...{ feed, party, phase }} token={held.hostToken} titled />
    );
    return (
      <>
        <OwnMatch {...shared} {...{ token, hostControls }} room={ownRoom} onLeave={stage.leave} />
        {ownRoom === finalOf(party)?.room && <Note>{m.party.player.finalist()}</Note>}
      </>
    );
  }
  if (staged) return <WatchedMatch {...shared} room={staged.room} onLeave={stage.leave} />;
  if (phase === "over") return <Podium {...shared} />;
  if (!Lesson) {
    const onLearn = () => setLearning(true);
    return <PlayerScreen {...shared} {...{ held, phase, onLearn, onWatch }} onOpen={stage.watch} />;
  }
  return (
    <>
      <Lesson onDone={() => setLearning(false)} />
      {phase === "waiting" ? (
        <Note>{m.party.lesson.waiting()}</Note>
      ) : (
        <Note stays>{m.party.lesson.begun()}</Note>
      )}
    </>
  );
}

/** A line over the top of a game, for a moment unless it `stays`. */
function Note({ stays, children }: { readonly stays?: boolean; readonly children: string }) {
  // A live region is read out only if its words come after it does.
  const [isDue, isRead] = [useSustained(true, 0), useSustained(true, NOTE_MS)];
  return (
    <div class="party-note" role="status">
      {isDue && (stays || !isRead) && <p class="note">{children}</p>}
    </div>
  );
}
