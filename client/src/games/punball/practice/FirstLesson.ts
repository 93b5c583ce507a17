/** The one lesson that a newcomer is offered. Its code is fetched only if they take it. */

import { lazy } from "../../../ui";
import { ownRuns, practised, taught } from "../storage";

export function isNewcomer(): boolean {
  return !taught.value && !practised.value && !ownRuns.value.length;
}

export const FirstLesson = lazy(
  async () => (await import("./FirstLessonScreen")).FirstLessonScreen,
);
