import type { ComponentChildren } from "preact";
import { m } from "../messages";

/** The part of a card that scrolls when the screen is small, so that its buttons stay in view. */
export function CardBody({ children }: { readonly children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls what has the focus
    <section class="card-body" aria-label={m.room.card.details()} tabIndex={0}>
      {children}
    </section>
  );
}
