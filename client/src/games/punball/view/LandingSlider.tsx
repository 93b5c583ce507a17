import { useEffect, useRef } from "preact/hooks";
import type { Streak } from "../../../generated/wire";
import { Button } from "../../../ui";
import type { TurnController } from "../input/turn-controller";
import { farthestGreen, nearestGreen, nextGreen, streakLength } from "../rules/landing";

const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 0.1,
  ArrowUp: 0.1,
  ArrowLeft: -0.1,
  ArrowDown: -0.1,
  PageUp: 1,
  PageDown: -1,
};

/** A slider along the streak, which shows its green, and the button that commits the move. */
export function LandingSlider({
  turnController,
  streak,
}: {
  turnController: TurnController;
  streak: Streak;
}) {
  const slider = useRef<HTMLInputElement>(null);
  const { landing, canAct } = turnController;
  const whole = Math.max(streakLength(streak), farthestGreen(streak));
  const percent = (along: number) => `${(100 * along) / (whole || 1)}%`;
  useEffect(() => slider.current?.focus(), [streak]);

  function onKey(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (step) landing.value = nextGreen(streak, landing.value, landing.value + step);
    else if (event.key === "Enter") turnController.land();
    else return;
    event.preventDefault();
  }

  return (
    <div class="prompt">
      <div class="slider">
        <div class="greens">
          {streak.clear.map(([near, far]) => (
            <i key={near} style={{ left: percent(near), width: percent(far - near) }} />
          ))}
        </div>
        <input
          ref={slider}
          type="range"
          aria-label="Distance"
          aria-valuetext={`${landing.value.toFixed(1)} of ${whole.toFixed(1)} squares`}
          max={whole}
          step="any"
          value={landing.value}
          onKeyDown={onKey}
          onInput={({ currentTarget }) => {
            landing.value = nearestGreen(streak, currentTarget.valueAsNumber);
            currentTarget.valueAsNumber = landing.value;
          }}
        />
      </div>
      <Button tone="green" disabled={!canAct.value} onClick={() => turnController.land()}>
        Move here
      </Button>
    </div>
  );
}
