import type { LessonProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { Button } from "../../../ui";
import { taught } from "../storage";
import { forgetLessonRoom, LessonScreen } from "./LessonScreen";
import { FIRST_STRIKE } from "./lessons";

export function FirstLessonScreen({ onDone }: LessonProps) {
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
