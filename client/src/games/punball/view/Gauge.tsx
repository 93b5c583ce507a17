/**
 * During a pull, a strip that shows the power and repeats the wind-up. It lies over the banner,
 * where it hides no unit and no thumb hides it.
 */

import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CYCLE_MS, GREEN_HALF_MS, PERFECT_MS, type Timing } from "../../../generated/wire";
import { m } from "../../../messages";
import { loopRecipe } from "../../../sound/audio";
import { knock, mix } from "../../../sound/synth";
import { greenShare, powerPercent, tooShort } from "../rules/gesture";
import type { ViewModel } from "../view-model";
import { useCycle } from "./use-cycle";

/** The wind-up's sound: three even ticks of rising pitch, then a chime on the green. */
const COUNT_IN = () =>
  mix(CYCLE_MS, [
    ...[1, 2, 3].map((n) => [(n * PERFECT_MS) / 4, knock(40, 420 + 90 * n, 0.16)] as const),
    [PERFECT_MS - GREEN_HALF_MS.classic / 2, knock(240, 1047, 0.22)],
  ]);

export function Gauge({ model: { turnController } }: { readonly model: ViewModel }) {
  const since = useComputed(() => turnController.pull.value?.since).value;
  const strength = useComputed(() => {
    const by = turnController.pull.value?.by;
    return !by || tooShort(by)
      ? m.punball.pull.pullBack()
      : m.punball.pull.power({ power: powerPercent(by) });
  });
  const { timing } = turnController.state.value.options;
  if (since === undefined) return null;
  return (
    <div class="gauge" aria-hidden="true">
      {timing !== "off" && <Meter since={since} timing={timing} />}
      <span>{strength}</span>
    </div>
  );
}

function Meter({ since, timing }: { since: number; timing: Timing }) {
  const needle = useCycle<HTMLDivElement>(since, [{ translate: "0" }, { translate: "100%" }]);
  useEffect(() => loopRecipe(COUNT_IN, since), [since]);
  return (
    <div class="meter">
      <div class="green" style={{ width: `${100 * greenShare(timing)}%` }} />
      <div ref={needle} class="needle" />
    </div>
  );
}
