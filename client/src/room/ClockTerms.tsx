import { m } from "../messages";
import { spanWords } from "./clock-face";

/** What a guest is told of the clock before joining. */
export function ClockTerms({ clock }: { readonly clock: number }) {
  return (
    <p class="small">
      <strong>{m.clock.terms({ span: spanWords(clock) })}</strong> {m.clock.rule()}
    </p>
  );
}
