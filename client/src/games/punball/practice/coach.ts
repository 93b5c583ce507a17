/** Judges how a lesson stands, and what to tell the player. */

import { KINDS, type PunballState, QUIET_TURNS, type Stroke } from "../../../generated/wire";
import { angleTo, distance, toward } from "../../../geometry/points";
import { distanceToSegment } from "../../../geometry/polygons";
import type { Step } from "../../../match/match";
import { m } from "../../../messages";
import { strokeOf } from "../rules/steps";
import type { Lesson } from "./lessons";

export interface Verdict {
  readonly stage: "playing" | "passed" | "lost";
  readonly words: string;
}

/** `steps` are those that led to `state`. */
export function judge(
  lesson: Lesson,
  state: PunballState,
  steps: readonly Step<PunballState>[],
): Verdict {
  const strokes = steps.flatMap((step) => strokeOf(step) ?? []);
  if (lesson.isPassed(state, strokes)) {
    const grade = strokes.at(-1)?.grade ?? "perfect";
    return { stage: "passed", words: m.practice.passed({ grade }) };
  }
  if (state.status === "over") return { stage: "lost", words: whyLost(state) };
  if (state.streak) return { stage: "playing", words: m.practice.land() };
  const last = steps.map(strokeOf).at(-1);
  const feedback = last?.do === "strike" && whyFailed(lesson, state, last);
  return { stage: "playing", words: feedback || lesson.hint(state) };
}

function whyLost({ result }: PunballState): string {
  const { lost } = m.practice;
  if (result?.reason === "quiet") return lost.quiet({ turns: QUIET_TURNS });
  return result?.reason === "base" && result.winner === 1 ? lost.base() : lost.other();
}

function whyFailed(lesson: Lesson, { units }: PunballState, strike: Stroke): string | undefined {
  const { feedback } = m.practice;
  const { from, to, grade, hit } = strike;
  if (hit?.what === "base" && !hit.id) return feedback.ownBase();
  if (!lesson.teachesStriking) return undefined;
  if (hit?.what === "base") return feedback.theirBase();
  if (hit?.what === "cover") return feedback.cover();
  if (hit?.what === "unit") return feedback.mistimedHit({ grade });

  const { fires, radius } = KINDS.tank;
  const targets = Object.values(units).filter(
    ({ side, at }) => side === 1 && distance(from, at) <= fires + radius,
  );
  if (!targets.length) return feedback.outOfRange();
  if (grade !== "perfect") return feedback.mistimed({ grade });
  const fullLength = toward(from, angleTo(from, to), fires);
  const wellAimed = targets.some(({ at }) => distanceToSegment(at, from, fullLength) <= radius);
  return wellAimed ? feedback.short() : feedback.wide();
}
