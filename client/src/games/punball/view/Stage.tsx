import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { keysInUse, rescueFocus, takeFocus, useKeys, usePointers } from "../../../input";
import { m } from "../../../messages";
import { holdWindUp, pressPlayKey, pressViewKey } from "../input/keyboard";
import { pointerHandlers } from "../input/pointer";
import type { ViewModel } from "../view-model";
import { sheetName } from "../words";
import { Sheet } from "./Sheet";
import { VerbButtons } from "./VerbButtons";

/** The part of the screen that shows the sheet, and takes the player's pointers and keys. */
export function Stage({ model, bare }: { readonly model: ViewModel; readonly bare: boolean }) {
  const { verb, selected, streak, state, canAct } = model.turnController;
  const stage = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = stage.current as HTMLDivElement;
    const measure = () => model.fit([element.clientWidth, element.clientHeight]);
    const sizes = new ResizeObserver(measure);
    measure();
    const stop = model.start();
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      stop();
    };
  }, [model]);

  usePointers(stage, pointerHandlers(model));
  useKeys({
    hold: (time) => holdWindUp(model, time),
    press(key) {
      const played = !bare && pressPlayKey(model, key);
      // Space or Enter comes next, and must not press whichever button had the focus.
      const underWay = verb.value || streak.value;
      if (played && underWay && document.activeElement?.matches("button, a"))
        takeFocus(stage.current);
      return played || pressViewKey(model, key);
    },
  });

  useLayoutEffect(() => {
    if (!bare) takeFocus(stage.current);
  }, [bare]);
  useLayoutEffect(() => {
    if (verb.value) takeFocus(stage.current);
  }, [verb.value]);
  // Each of these takes away a button that may have had the focus.
  useEffect(() => rescueFocus(stage.current), [selected.value, streak.value, canAct.value]);

  const classes = ["stage", verb.value && "aiming", keysInUse.value && "by-key"];
  return (
    <div
      ref={stage}
      class={classes.filter(Boolean).join(" ")}
      role="application"
      aria-label={m.punball.sheet({ map: sheetName(state.value, model.map) })}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus
      tabIndex={0}
    >
      <Sheet model={model} />
      <div class="overlay">
        <VerbButtons model={model} />
      </div>
    </div>
  );
}
