import "./pages.css";
import type { ComponentChildren } from "preact";
import { m } from "../../../messages";
import { useLayer } from "../../../router";
import { Button, Page } from "../../../ui";
import { HomePicture } from "../pages/HomePicture";
import { FirstLesson, isNewcomer } from "../practice/FirstLesson";
import { taught } from "../storage";

/** Offers a newcomer the lesson on the gesture, before it shows its children. */
export function LessonFirst({ children }: { readonly children: ComponentChildren }) {
  const lesson = useLayer("lesson");
  if (lesson.isOpen) return <FirstLesson onDone={lesson.close} />;
  if (!isNewcomer()) return children;

  const words = m.solo.newcomer;
  const skip = () => {
    taught.value = true;
  };
  return (
    <Page title={words.title()} class="solo-page">
      <figure class="scrap">
        <HomePicture />
      </figure>
      <p>{words.about()}</p>
      <div class="buttons">
        <Button tone="yellow" icon="pencil" onClick={lesson.open}>
          {words.learn()}
        </Button>
        <Button onClick={skip}>{words.skip()}</Button>
      </div>
    </Page>
  );
}
