import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MAP_FORMAT, type PunballState } from "../../../generated/wire";
import { stepsLeadingTo } from "../../../match/turns";
import { m } from "../../../messages";
import { LessonLayout } from "../../../room/LessonLayout";
import { writeEntry } from "../../../router";
import { Button } from "../../../ui";
import { useEntryStore, useSoloRoom } from "../solo/use-solo-room";
import { View } from "../view/View";
import { judge, type Verdict } from "./coach";
import type { Lesson } from "./lessons";

const NOT_BEGUN: Verdict = { stage: "playing", words: "" };
const ROOM_ENTRY = "lessonRoom";

/** Call when a lesson is over, so that the next does not open its room. */
export function forgetLessonRoom(): void {
  writeEntry({ [ROOM_ENTRY]: undefined });
}

interface Props {
  readonly lesson: Lesson;
  readonly title: string;
  readonly skip: ComponentChildren;
  readonly onPassed: () => void;
}

/** One lesson, played by the real rules until it is passed. */
export function LessonScreen({ lesson, title, skip, onPassed }: Props) {
  const map = useMemo(() => ({ ...lesson.map, format: MAP_FORMAT, still: true }), [lesson]);
  const store = useEntryStore(ROOM_ENTRY);
  const { open, trouble } = useSoloRoom(map, { map, timing: lesson.timing }, store);
  const [match, restart] = [open?.attempt.match, () => open?.attempt.restart()];
  const [shown, setShown] = useState<PunballState>();
  const { stage, words } =
    match && shown ? judge(lesson, shown, stepsLeadingTo(match.steps.value, shown)) : NOT_BEGUN;
  const [passed, lost] = [stage === "passed", stage === "lost"];
  const hint = lost ? "" : passed ? words : (trouble ?? words);

  useLayoutEffect(() => setShown(undefined), [match]);

  return (
    <LessonLayout {...{ title, hint, passed, onPassed, skip }} onRestart={restart}>
      {match && <View match={match} onShown={setShown} bare={lost} />}
      {lost && <LostCard why={words} onRestart={restart} />}
    </LessonLayout>
  );
}

function LostCard({ why, onRestart }: { why: string; onRestart: () => void }) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.querySelector("button")?.focus(), []);
  return (
    <section ref={card} class="card scrap" aria-label={m.practice.lost.title()}>
      <h2>{m.practice.lost.title()}</h2>
      <p role="alert">{why}</p>
      <Button tone="yellow" icon="replay" onClick={onRestart}>
        {m.common.tryAgain()}
      </Button>
    </section>
  );
}
