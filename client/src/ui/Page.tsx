import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { m, withGameNames } from "../messages";
import { goBack, previousPath } from "../router";
import { Button, LinkButton } from "./Button";
import { fitText } from "./fit-text";
import { useTitle } from "./hooks";
import { LanguageSwitch } from "./LanguageSwitch";

export const SITE_NAME = "Punball";

/** The text for the browser's tab. */
export function pageTitle(title: string): string {
  return m.common.pageTitle({ page: title, site: SITE_NAME });
}

interface Props {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The frame of every page but home and the room screen: a title, and a way back. */
export function Page({ title, class: extra = "", children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(pageTitle(title));
  // Navigation loads no document, so focus the heading to make a screen reader announce it.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main class={`page squared ${extra}`}>
      <header>
        {previousPath() ? (
          <Button tone="bare" icon="back" aria-label={m.common.back()} onClick={goBack} />
        ) : (
          <LinkButton tone="bare" icon="back" href="./" aria-label={m.common.home()} />
        )}
        <h1 ref={heading} tabIndex={-1} class="underlined">
          <span ref={fitText}>{withGameNames(title)}</span>
        </h1>
        <LanguageSwitch corner />
      </header>
      {children}
    </main>
  );
}
