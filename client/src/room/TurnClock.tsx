import "./turn-clock.css";
import { useEffect, useRef } from "preact/hooks";
import type { Side, State } from "../generated/wire";
import { isLastChance } from "../match/clock";
import { shownNames } from "../match/names";
import { isTurnOf } from "../match/state";
import { useTimeLeft } from "../match/use-time-left";
import { m } from "../messages";
import { SketchPen } from "../pencil";
import { vibrate } from "../sound/audio";
import { play } from "../sound/sounds";
import { announce } from "../ui";
import { dialWords, spanWords, warningDue } from "./clock-face";

/** From this warning on, in seconds left, the edge of the player's screen is red too. */
const URGENT = 10;
const RIM = new SketchPen("clock", 0.5).ring([22, 23], 18);
const CROWN = "M18 1.8l8.2-.4M22 1.8v3M35 7l2.6 2.8";

interface Props {
  /** The latest state, and not one that is being shown again. */
  readonly state: State;
  /** The sides that this page plays. Only they are warned aloud. */
  readonly sides: readonly Side[];
}

/** A stopwatch, whose shading is rubbed out as the turn runs down. Empty unless a clock runs. */
export function TurnClock({ state, sides }: Props) {
  const [left, clock = 0] = [useTimeLeft(state), state.options.clock];
  const [own, last] = [isTurnOf(sides, state), isLastChance(state)];
  const warning = left === undefined ? undefined : warningDue(left, clock);
  const span = spanWords(Math.ceil((left ?? 0) / 1000));
  const given = useRef<number>(undefined);
  useEffect(() => {
    // A streak can put a few seconds back on the clock, and with them an earlier warning.
    const isEarlier = !!warning && !!given.current && warning > given.current;
    given.current = own ? warning : undefined;
    if (!own || !warning || !left || isEarlier) return;
    play("hurry");
    vibrate(60);
    announce(m.clock.warning({ span, last: `${last}` }));
  }, [own, warning]);
  if (left === undefined) return null;

  const label = own
    ? m.clock.yours({ span, last: `${last}` })
    : m.clock.theirs({ span, last: `${last}`, name: shownNames(state)[state.turn] });
  const share = left / (clock * 1000);
  const urgent = own && warning && warning <= URGENT;
  const classes = ["turn-clock", `side-${state.turn}`, warning && "low", urgent && "urgent"];
  return (
    <div class={classes.filter(Boolean).join(" ")} role="timer" aria-label={label} title={label}>
      <svg viewBox="0 0 44 44" aria-hidden="true">
        <circle
          cx="22"
          cy="23"
          r="8.5"
          pathLength={1}
          stroke-dasharray={`0 ${1 - share} ${share}`}
        />
        <path d={RIM + CROWN} />
      </svg>
      <span aria-hidden="true">{dialWords(left)}</span>
      {last && <b aria-hidden="true">{m.clock.lastChanceMark()}</b>}
    </div>
  );
}
