import type { LessonProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { storedSignal } from "../../../storage/stored-signal";
import { Button } from "../../../ui";
import { ownRuns, practised } from "../storage";
import { LessonScreen } from "./LessonScreen";
import { FIRST_STRIKE } from "./lessons";
import { forgetLessonRoom } from "./use-lesson-room";

/** Kept apart from `practised`, so that the home page still offers the full practice. */
const taught = storedSignal("taught/punball", false);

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
