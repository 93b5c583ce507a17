import "./screen.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { takeFocus } from "../input";
import { m, withGameNames } from "../messages";
import { Button, LinkButton, pageTitle, useTitle } from "../ui";

interface Props {
  readonly title: string;
  readonly class: string;
  /** Beside the title. */
  readonly headline?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A sheet that fills a projector's picture, where everything grows with it. A phone scrolls it. */
export function ScreenFrame({ title, class: extra, headline, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(pageTitle(title));
  useEffect(() => takeFocus(heading.current), []);
  return (
    <main class={`party-screen squared ${extra}`}>
      <header>
        <LinkButton tone="bare" icon="home" href="./" aria-label={m.common.home()} />
        <h1 ref={heading} tabIndex={-1} class="underlined">
          {withGameNames(title)}
        </h1>
        {headline}
        {document.fullscreenEnabled && (
          <Button
            tone="bare"
            icon="expand"
            class="party-expand"
            aria-label={m.party.screen.fullScreen()}
            onClick={toggleFullScreen}
          />
        )}
      </header>
      {children}
    </main>
  );
}

function toggleFullScreen(): void {
  const { fullscreenElement, documentElement } = document;
  const changed = fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen();
  changed.catch(() => {});
}
