import "./solo.css";
import type { ComponentChildren } from "preact";
import { leaveFocus } from "../input";
import { m } from "../messages";
import { canGoBack, goBack } from "../router";
import { Button, fitText, LinkButton } from "../ui";

interface Props {
  readonly title: string;
  /** The line under the title. */
  readonly meter: ComponentChildren;
  /** Marked in yellow before the brief. */
  readonly label?: string;
  /** Up to three short lines on what to do. */
  readonly brief: ComponentChildren;
  /** Covers the brief while it has something to say. */
  readonly notice?: ComponentChildren;
  /** Where the back arrow leads someone who came from outside the site. */
  readonly parent: string;
  readonly onMenu?: () => void;
  /** The buttons beside the brief. */
  readonly children?: ComponentChildren;
}

/** The top of a solo screen. Its height never changes, so that nothing said in it moves the game. */
export function SoloBanner(props: Props) {
  const { title, meter, label, brief, notice, parent, onMenu, children } = props;
  const back = { tone: "bare", icon: "back", "aria-label": m.common.back() } as const;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from moving the focus
    <header class="banner solo-banner" onMouseDown={leaveFocus}>
      {canGoBack() ? <Button {...back} onClick={goBack} /> : <LinkButton {...back} href={parent} />}
      <div class="solo-title">
        <h1 ref={fitText} translate={false}>
          {title}
        </h1>
        {meter}
      </div>
      <div class="solo-brief">
        <p ref={fitText}>
          {label && <mark>{label}</mark>} {brief}
        </p>
        {notice}
      </div>
      <div class="solo-tools">{children}</div>
      {onMenu && (
        <Button
          tone="bare"
          icon="menu"
          class="solo-menu"
          aria-label={m.room.menu.title()}
          onClick={onMenu}
        />
      )}
    </header>
  );
}
