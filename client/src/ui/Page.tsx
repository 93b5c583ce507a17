import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LinkButton } from "./Button";
import { useTitle } from "./hooks";

export const SITE_NAME = "Punball";

/** The text for the browser's tab. */
export function pageTitle(title: string): string {
  return `${title} · ${SITE_NAME}`;
}

interface Props {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A page of the exercise book, with its title underlined and the way home. */
export function Page({ title, class: extra = "", children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(pageTitle(title));
  // No page is loaded, so a screen reader would not otherwise hear that this is a new one.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main class={`page squared ${extra}`}>
      <header>
        <LinkButton tone="bare" icon="back" href="./" aria-label="Home" />
        <h1 ref={heading} tabIndex={-1} class="underlined">
          {title}
        </h1>
      </header>
      {children}
    </main>
  );
}
