import "./practice.css";
import { useEffect, useState } from "preact/hooks";
import { m } from "../../../messages";
import { startGame } from "../../../room/start-game";
import { readEntry, writeEntry } from "../../../router";
import { Button, ErrorMessage, LinkButton, Page, useAsyncAction } from "../../../ui";
import { HomePicture } from "../pages/HomePicture";
import { optionsForMode } from "../rules/options";
import { noteStarted } from "../skirmish/rotation";
import { lessonsPassed, practised } from "../storage";
import { forgetLessonRoom, LessonScreen } from "./LessonScreen";
import { LESSONS } from "./lessons";

function markPractised(): void {
  practised.value = true;
  lessonsPassed.value = 0;
}

/** Where this history entry had got to, or else where the browser's last practice was left. */
function resumePoint(): number {
  const passed = readEntry<number>("lessonsPassed") ?? lessonsPassed.value;
  writeEntry({ lessonsPassed: passed });
  return passed;
}

/** The lessons in turn. The history entry counts those passed, for a reload and for Back. */
export function PracticePage() {
  const [passed, setPassed] = useState(resumePoint);
  const lesson = LESSONS[passed];
  if (!lesson) return <FinishedPage />;

  function next() {
    forgetLessonRoom();
    writeEntry({ lessonsPassed: passed + 1 });
    lessonsPassed.value = passed + 1;
    setPassed(passed + 1);
  }

  const title = lesson.title();
  return (
    <LessonScreen
      key={passed}
      lesson={lesson}
      title={m.practice.heading({ number: passed + 1, count: LESSONS.length, title })}
      skip={
        <LinkButton href="./" onClick={markPractised}>
          {m.practice.skip()}
        </LinkButton>
      }
      onPassed={next}
    />
  );
}

/** A battle's 24 units a side would be a long way from a lesson's three. */
async function startSkirmish(): Promise<void> {
  const options = optionsForMode({ length: "skirmish" }, "bot");
  await startGame("punball", "bot", options);
  noteStarted(options);
}

function FinishedPage() {
  const { busy, error, perform } = useAsyncAction();
  useEffect(markPractised, []);
  return (
    <Page title={m.practice.finished.title()} class="graduation">
      <figure class="scrap">
        <HomePicture />
      </figure>
      <p>{m.practice.finished.goal()}</p>
      <ErrorMessage>{error}</ErrorMessage>
      <LinkButton tone="yellow" icon="flag" class="big" href="missions">
        {m.practice.finished.missions()}
      </LinkButton>
      <Button icon="pencil" disabled={busy} onClick={() => perform(startSkirmish)}>
        {m.practice.finished.play()}
      </Button>
    </Page>
  );
}
