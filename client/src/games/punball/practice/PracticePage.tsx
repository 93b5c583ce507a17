import "./practice.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { createRoom } from "../../../api/routes";
import { RoomConnection } from "../../../connection/room-connection";
import type { PunballState } from "../../../generated/wire";
import type { Match } from "../../../match/match";
import { RoomLayout } from "../../../room/RoomLayout";
import { startGame } from "../../../room/start-game";
import { play } from "../../../sound/sounds";
import {
  Button,
  ErrorMessage,
  LinkButton,
  Page,
  pageTitle,
  useAsyncAction,
  useAsyncValue,
  useTitle,
} from "../../../ui";
import { HomePicture } from "../pages/HomePicture";
import { practised } from "../storage";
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
    () => createRoom({ game: "punball", mode: "local", options: { map, timing } }),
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
  useTitle(pageTitle("Practice"));

  const done = !!shown && lesson.isDone(shown);
  const over = shown?.status === "over";
  useEffect(() => {
    if (!done && !over) return;
    if (done) play("win");
    const timeout = setTimeout(done ? onDone : onAgain, PRAISE_MS);
    return () => clearTimeout(timeout);
  }, [done, over]);

  const banner = (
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
  );
  return (
    <RoomLayout class="practice" banner={banner}>
      <div class="play-area">{match && <View match={match} onShown={setShown} />}</div>
    </RoomLayout>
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
