import "./entrance.css";
import type { RoomConnection } from "../connection/room-connection";
import { siteUrl } from "../lib/site-url";
import { m, withGameNames } from "../messages";
import { waitingActions } from "../storage/actions";
import { seats } from "../storage/seats";
import { LinkButton, pageTitle, useSustained, useTitle } from "../ui";

const SLOW_MS = 3000;

/** Shown until a room's first position and its map have arrived. The page keeps trying meanwhile. */
export function LoadingScreen({ room }: { readonly room: RoomConnection }) {
  const blocked = room.blocked.value;
  const stuck = useSustained(true, SLOW_MS) || blocked;
  const held = seats(room.id);
  const isWaiting = held.some((seat) => waitingActions(seat).length);
  const words = m.seats.loading;
  const heading = blocked ? words.blocked() : stuck ? words.slow() : words.finding();
  useTitle(pageTitle(heading));
  return (
    <main class="entrance squared" aria-busy={!stuck}>
      <div role="status">
        <h1>{heading}</h1>
        {stuck && <p>{blocked ? words.blockedAdvice() : words.slowAdvice()}</p>}
        {blocked && (
          <p class="small">{withGameNames(words.blockedCure({ url: siteUrl("./").href }))}</p>
        )}
        {stuck && held.length > 0 && <p>{isWaiting ? words.actionKept() : words.seatKept()}</p>}
      </div>
      {stuck && (
        <LinkButton tone="yellow" icon="home" href="./">
          {m.common.home()}
        </LinkButton>
      )}
    </main>
  );
}
