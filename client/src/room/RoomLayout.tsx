import "./room.css";
import type { ComponentChildren } from "preact";

interface Props {
  readonly class?: string;
  /** A `<header class="banner">`. */
  readonly banner: ComponentChildren;
  /** One element, which hangs below the banner, over the match. */
  readonly notice?: ComponentChildren;
  /** A `<div class="play-area">`, then any dialogs. */
  readonly children: ComponentChildren;
}

/** The full-window frame of any screen on which a match is played. */
export function RoomLayout({ class: extra, banner, notice = <div />, children }: Props) {
  return (
    <main class={extra ? `room ${extra}` : "room"}>
      {banner}
      {notice}
      {children}
    </main>
  );
}
