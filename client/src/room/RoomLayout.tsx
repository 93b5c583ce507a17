import "./room.css";
import type { ComponentChildren } from "preact";

interface Props {
  readonly class?: string;
  /** A `<header>`, whose height must not change while a turn is played. */
  readonly banner: ComponentChildren;
  /** A `<div class="play-area">`, then any dialogs. */
  readonly children: ComponentChildren;
}

/** The full-window frame of any screen on which a match is played. */
export function RoomLayout({ class: extra, banner, children }: Props) {
  return (
    <main class={extra ? `room ${extra}` : "room"}>
      {banner}
      {children}
    </main>
  );
}
