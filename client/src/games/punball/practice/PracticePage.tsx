import "./practice.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type MadeRoom, request } from "../../../api/http";
import { RoomConnection } from "../../../connection/room-connection";
import type { PunballState } from "../../../generated/wire";
import type { Match } from "../../../match/game-module";
import { startGame } from "../../../room/start-game";
import { play } from "../../../sound/sounds";
import { practised } from "../../../storage/player";
import {
  Button,
  ErrorMessage,
  LinkButton,
  useAsyncAction,
  useAsyncValue,
  useTitle,
} from "../../../ui";
import { Page } from "../../../ui/Page";
import { HomePicture } from "../pages/HomePicture";
import { View } from "../view/View";
import { LESSONS, type Lesson } from "./lessons";
import { passForRed, solo } from "./solo";

const PRAISE_MS = 900;

function markPractised(): void {
  practised.value = true;
}

/** Each lesson is a real room on a small map, so it is played by the real rules. */
export function PracticePage() {
  const [{ at, tries }, setProgress] = useState({ at: 0, tries: 0 });
  const lesson = LESSONS[at];
  if (!lesson) return <FinishedPage />;
  return (
    <LessonScreen
      key={`${at} ${tries}`}
      lesson={lesson}
      number={at + 1}
      onDone={() => setProgress({ at: at + 1, tries: 0 })}
      onAgain={() => setProgress({ at, tries: tries + 1 })}
    />
  );
}

interface Props {
  readonly lesson: Lesson;
  readonly number: number;
  readonly onDone: () => void;
  readonly onAgain: () => void;
}

function LessonScreen({ lesson, number, onDone, onAgain }: Props) {
  const { map, timing } = lesson;
  const [shown, setShown] = useState<PunballState>();
  const created = useAsyncValue(
    () => request<MadeRoom>("rooms", { game: "punball", mode: "local", options: { map, timing } }),
    [],
  );
  const room = useMemo(
    () => created.value && new RoomConnection(created.value.room, created.value.token),
    [created],
  );
  const live = room?.match.value as Match<PunballState> | undefined;
  const match = useMemo(() => live && solo({ ...live, map }), [live]);
  useEffect(() => () => room?.close(), [room]);
  useEffect(() => live && passForRed(live), [live]);
  useTitle("Practice · Punball");

  const done = !!shown && lesson.isDone(shown);
  const over = shown?.status === "over";
  useEffect(() => {
    if (!done && !over) return;
    if (done) play("win");
    const timeout = setTimeout(done ? onDone : onAgain, PRAISE_MS);
    return () => clearTimeout(timeout);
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
          <ErrorMessage>{created.error?.message}</ErrorMessage>
        </div>
      </header>
      <div />
      <div class="play-area">{match && <View match={match} onShown={setShown} />}</div>
    </main>
  );
}

function FinishedPage() {
  const { busy, error, perform } = useAsyncAction();
  useEffect(markPractised, []);
  return (
    <Page title="You are ready" class="graduation">
      <figure class="scrap">
        <HomePicture />
      </figure>
      <p>Hit the red base four times, or destroy its whole army. Mind your own units!</p>
      <ErrorMessage>{error}</ErrorMessage>
      <Button
        tone="yellow"
        icon="pencil"
        class="big"
        disabled={busy}
        onClick={() => perform(() => startGame("punball", "bot", {}))}
      >
        Play the bot
      </Button>
    </Page>
  );
}
