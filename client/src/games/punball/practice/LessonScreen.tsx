import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PunballState } from "../../../generated/wire";
import { m } from "../../../messages";
import { LessonLayout } from "../../../room/LessonLayout";
import { Button } from "../../../ui";
import { View } from "../view/View";
import { judge, type Verdict } from "./coach";
import type { Lesson } from "./lessons";
import { ownSteps } from "./solo";
import { useLessonRoom } from "./use-lesson-room";

const NOT_BEGUN: Verdict = { stage: "playing", words: "" };

interface Props {
  readonly lesson: Lesson;
  readonly title: string;
  readonly skip: ComponentChildren;
  readonly onPassed: () => void;
}

/** One lesson, played until it is passed. */
export function LessonScreen({ lesson, title, skip, onPassed }: Props) {
  const { match, trouble, restart } = useLessonRoom(lesson);
  const [shown, setShown] = useState<PunballState>();
  const { stage, words } =
    match && shown ? judge(lesson, shown, ownSteps(match, shown)) : NOT_BEGUN;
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
