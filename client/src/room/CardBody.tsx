import type { ComponentChildren } from "preact";
import { m } from "../messages";
import { useScrollStop } from "./use-scroll-stop";

/** The part of a card that scrolls when the screen is small, so that its buttons stay in view. */
export function CardBody({ children }: { readonly children: ComponentChildren }) {
  const scrollStop = useScrollStop();
  return (
    <section class="card-body" aria-label={m.room.card.details()} {...scrollStop}>
      {children}
    </section>
  );
}
