import "./player.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { m } from "../messages";
import { readEntry, writeEntry } from "../router";
import { play } from "../sound/sounds";
import { useSustained } from "../ui";
import { useActivity, usePhase, useWakeLock } from "./hooks";
import { OwnMatch, WatchedMatch } from "./Matches";
import { PlayerScreen } from "./PlayerScreen";
import { Podium } from "./Podium";
import { STANDINGS_MS } from "./pace";
import type { PartyProps } from "./props";
import { type HeldParty, holdParty } from "./records";
import { seekMatch } from "./seek";
import { isOpen } from "./standings";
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
  // When the host resumes, a player who has been watching a match goes back to be paired.
  useEffect(() => {
    if (wantsMatch && staged && !staged.own) stage.leave();
  }, [wantsMatch]);
  const isSeeking = useSustained(!staged, STANDINGS_MS) && wantsMatch;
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
    navigator.vibrate?.(200);
  }, [ownRoom]);

  if (ownRoom) return <OwnMatch {...shared} room={ownRoom} token={token} onLeave={stage.leave} />;
  if (staged) return <WatchedMatch {...shared} room={staged.room} onLeave={stage.leave} />;
  if (phase === "over") return <Podium {...shared} />;
  if (!Lesson) {
    const onLearn = () => setLearning(true);
    return <PlayerScreen {...shared} {...{ held, phase, onLearn, onWatch }} onOpen={stage.watch} />;
  }
  return (
    <>
      <Lesson onDone={() => setLearning(false)} />
      <LessonNote key={phase} begun={phase !== "waiting"} />
    </>
  );
}

/** Says for a moment why there is a lesson. Once the party has begun, it says so until the end. */
function LessonNote({ begun }: { readonly begun: boolean }) {
  const [isDue, isRead] = [useSustained(true, 0), useSustained(true, NOTE_MS)];
  const words = begun ? m.party.lesson.begun() : m.party.lesson.waiting();
  return (
    <div class="lesson-note" role="status">
      {isDue && (begun || !isRead) && <p class="note">{words}</p>}
    </div>
  );
}
