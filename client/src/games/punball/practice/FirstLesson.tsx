import type { LessonProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { Button } from "../../../ui";
import { ownRuns, practised, taught } from "../storage";
import { LessonScreen } from "./LessonScreen";
import { FIRST_STRIKE } from "./lessons";
import { forgetLessonRoom } from "./use-lesson-room";

export function isNewcomer(): boolean {
  return !taught.value && !practised.value && !ownRuns.value.length;
}

/** The one lesson for an invited newcomer. */
export function FirstLesson({ onDone }: LessonProps) {
  function finish() {
    forgetLessonRoom();
    taught.value = true;
    onDone();
  }

  return (
    <LessonScreen
      lesson={FIRST_STRIKE}
      title={FIRST_STRIKE.title()}
      skip={<Button onClick={finish}>{m.practice.skip()}</Button>}
      onPassed={finish}
    />
  );
}
