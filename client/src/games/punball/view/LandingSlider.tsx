import { useLayoutEffect, useRef } from "preact/hooks";
import type { Streak } from "../../../generated/wire";
import { takeFocus } from "../../../input";
import { m } from "../../../messages";
import { Button, fitText } from "../../../ui";
import { stepGhost } from "../input/keyboard";
import { farthestGreen, streakLength } from "../rules/landing";
import type { ViewModel } from "../view-model";
import { tenths } from "../words";
import { landingAdvice } from "./prompts";

/** A slider along the streak, which shows its green, and the button that commits the move. */
export function LandingSlider({ model, streak }: { model: ViewModel; streak: Streak }) {
  const slider = useRef<HTMLInputElement>(null);
  const { turnController } = model;
  const { landing, canAct, note } = turnController;
  const words = m.punball.landing;
  const whole = Math.max(streakLength(streak), farthestGreen(streak));
  const percent = (along: number) => `${(100 * along) / (whole || 1)}%`;
  useLayoutEffect(() => takeFocus(slider.current), []);

  return (
    <div class="prompt">
      <div class="slider">
        <small ref={fitText}>{landingAdvice(model)}</small>
        <div class="greens">
          {streak.clear.map(([near, far]) => (
            <i key={near} style={{ left: percent(near), width: percent(far - near) }} />
          ))}
        </div>
        <input
          ref={slider}
          type="range"
          aria-label={words.slider()}
          aria-valuetext={words.value({ far: tenths(landing.value), whole: tenths(whole) })}
          max={whole}
          step="any"
          value={landing.value}
          onKeyDown={(event) => stepGhost(turnController, event.key) && event.preventDefault()}
          onInput={({ currentTarget }) => {
            turnController.placeGhost(currentTarget.valueAsNumber);
            currentTarget.valueAsNumber = landing.value;
          }}
        />
        {note.shown.value && (
          <p>
            <mark>{note.shown.value}</mark>
          </p>
        )}
      </div>
      <Button tone="green" disabled={!canAct.value} onClick={() => turnController.land()}>
        {words.commit()}
      </Button>
    </div>
  );
}
