import { useMemo, useState } from "preact/hooks";
import type { LessonProps } from "../../match/game-module";
import { m } from "../../messages";
import { LessonLayout } from "../../room/LessonLayout";
import { Button } from "../../ui";
import { BLOCKING_POINT, lessonMatch } from "./lesson-match";
import { taught } from "./storage";
import { View } from "./View";

/** The one lesson for an invited newcomer: a placing and a slide. */
export function Lesson({ onDone }: LessonProps) {
  const match = useMemo(lessonMatch, []);
  const [{ phase, status }, setShown] = useState(match.state.peek());
  const [passed, words] = [status === "over", m.paperballs.lesson];

  function finish() {
    taught.value = true;
    onDone();
  }

  return (
    <LessonLayout
      title={words.title()}
      hint={passed ? words.passed() : words[phase]()}
      passed={passed}
      onPassed={finish}
      skip={<Button onClick={finish}>{m.practice.skip()}</Button>}
    >
      <View
        match={match}
        onShown={setShown}
        suggested={phase === "place" ? [BLOCKING_POINT] : undefined}
      />
    </LessonLayout>
  );
}
