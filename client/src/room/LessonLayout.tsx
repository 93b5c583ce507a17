import "./lesson.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { m } from "../messages";
import { play } from "../sound/sounds";
import { Button, fitText, pageTitle, useTitle } from "../ui";
import { RoomLayout } from "./RoomLayout";

/** A passed lesson's last words stay this long, and a little longer for each of their letters. */
const PAUSE_MS = 500;
const PAUSE_MS_PER_LETTER = 40;

interface Props {
  readonly title: string;
  /** What to do next, or how it went. */
  readonly hint: string;
  /** Once this is true, `onPassed` is called when the hint has been read. */
  readonly passed: boolean;
  readonly onPassed: () => void;
  /** The button or link that leaves the lesson. */
  readonly skip: ComponentChildren;
  readonly onRestart?: () => void;
  /** The game's view, then any card. */
  readonly children: ComponentChildren;
}

/** The screen of a lesson in any game: a title and a hint, over a match to play. */
export function LessonLayout({ title, hint, passed, onPassed, skip, onRestart, children }: Props) {
  useTitle(pageTitle(m.practice.title()));
  useEffect(() => {
    if (!passed) return;
    play("win");
    const timeout = setTimeout(onPassed, PAUSE_MS + PAUSE_MS_PER_LETTER * hint.length);
    return () => clearTimeout(timeout);
  }, [passed]);

  const banner = (
    <header class="lesson-banner">
      {onRestart && (
        <Button
          tone="bare"
          icon="replay"
          aria-label={m.practice.startAgain()}
          onClick={onRestart}
        />
      )}
      <h1 ref={fitText} class="shaded">
        {title}
      </h1>
      {skip}
      <p class={passed ? "hint passed" : "hint"} role="status">
        <span ref={fitText}>{hint}</span>
      </p>
    </header>
  );
  return (
    <RoomLayout class="practice" banner={banner}>
      <div class="play-area">{children}</div>
    </RoomLayout>
  );
}
