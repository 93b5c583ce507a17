import "./practice.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask, type MadeRoom } from "../../../api/http";
import { Room } from "../../../connection/room-connection";
import type { PunballState } from "../../../generated/wire";
import type { Match } from "../../../match/game-module";
import { start } from "../../../room/start-game";
import { play } from "../../../sound/sounds";
import { practised } from "../../../storage/player";
import { Button, Fault, LinkButton, useErrand, useLoaded, useTitle } from "../../../ui";
import { Page } from "../../../ui/Page";
import { Cover } from "../pages/HomePicture";
import { View } from "../view/View";
import { LESSONS, type Lesson } from "./lessons";
import { passForRed, solo } from "./solo";

const PRAISE_MS = 900;

function markPractised(): void {
  practised.value = true;
}

/** Each lesson is a real room on a small map, so it is played by the real rules. */
export function Practice() {
  const [{ at, tries }, setPlace] = useState({ at: 0, tries: 0 });
  const lesson = LESSONS[at];
  if (!lesson) return <Graduation />;
  return (
    <Exercise
      key={`${at} ${tries}`}
      lesson={lesson}
      number={at + 1}
      onDone={() => setPlace({ at: at + 1, tries: 0 })}
      onAgain={() => setPlace({ at, tries: tries + 1 })}
    />
  );
}

interface Props {
  readonly lesson: Lesson;
  readonly number: number;
  readonly onDone: () => void;
  readonly onAgain: () => void;
}

function Exercise({ lesson, number, onDone, onAgain }: Props) {
  const { map, timing } = lesson;
  const [shown, setShown] = useState<PunballState>();
  const made = useLoaded(
    () => ask<MadeRoom>("rooms", { game: "punball", mode: "local", options: { map, timing } }),
    [],
  );
  const room = useMemo(() => made.value && new Room(made.value.room, made.value.token), [made]);
  const live = room?.match.value as Match<PunballState> | undefined;
  const match = useMemo(() => live && solo({ ...live, sheet: map }), [live]);
  useEffect(() => () => room?.close(), [room]);
  useEffect(() => live && passForRed(live), [live]);
  useTitle("Practice · Punball");

  const done = !!shown && lesson.isDone(shown);
  const over = shown?.status === "over";
  useEffect(() => {
    if (!done && !over) return;
    if (done) play("win");
    const timer = setTimeout(done ? onDone : onAgain, PRAISE_MS);
    return () => clearTimeout(timer);
  }, [done, over]);

  return (
    <main class="room practice">
      <header class="banner">
        <Button tone="bare" icon="replay" aria-label="Start this lesson again" onClick={onAgain} />
        <h1 class="shaded">
          {number} of {LESSONS.length}: {lesson.title}
        </h1>
        <LinkButton href="./" onClick={markPractised}>
          Skip
        </LinkButton>
        <div class="hint" role="status">
          {done ? "Well done!" : shown && lesson.hint(shown)}
          <Fault>{made.error?.message}</Fault>
        </div>
      </header>
      <div />
      <div class="table">{match && <View match={match} onShown={setShown} />}</div>
    </main>
  );
}

function Graduation() {
  const { busy, fault, run } = useErrand();
  useEffect(markPractised, []);
  return (
    <Page title="You are ready" class="graduation">
      <figure class="scrap">
        <Cover />
      </figure>
      <p>Hit the red base four times, or destroy its whole army. Mind your own units!</p>
      <Fault>{fault}</Fault>
      <Button
        tone="yellow"
        icon="pencil"
        class="big"
        disabled={busy}
        onClick={() => run(() => start("punball", "bot", {}))}
      >
        Play the bot
      </Button>
    </Page>
  );
}
