/** For a player who waits on a friend: a notice when their turn comes, or else a way to nudge. */

import { language } from "../messages";
import { lazy } from "../ui";
import { offer, type RoomProps } from "./offer";

/** With less time than this for a turn, nobody can leave the game and come back for it. */
const SHORTEST_CLOCK_SECONDS = 600;

const [parts, nothing] = [() => import("./parts"), () => null];
const Provider = lazy(async () => (await parts()).OfferProvider, nothing);
const Button = lazy(async () => (await parts()).OfferButton, nothing);

/** Keep notices in the language that the page is read in, from wherever it is switched. */
export function translateNotices(): void {
  language.subscribe(() => {
    if (!navigator.serviceWorker || window.Notification?.permission !== "granted") return;
    parts()
      .then(({ updateWorker }) => updateWorker())
      .catch(() => {});
  });
}

/** Mounted once in a room. It decides what is offered, and shows the dialogs. */
export function TurnNotices(props: RoomProps) {
  const { mode, options, unjoined } = props.state;
  const unhurried = (options.clock ?? Infinity) >= SHORTEST_CLOCK_SECONDS;
  const wanted = mode === "friend" && unhurried && !unjoined && props.room.seat;
  return wanted ? <Provider {...props} /> : null;
}

/** The offer's button, if there is one. Beside a game's prompt, only during the friend's turn. */
export function NoticeButton({ beside }: { readonly beside?: boolean }) {
  const offered = offer.value;
  return offered && (!beside || offered.nudge) ? <Button {...offered} beside={beside} /> : null;
}
