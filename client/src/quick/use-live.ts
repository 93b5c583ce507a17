import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../api/http";
import type { LiveGames } from "../generated/wire";
import { repeat } from "../lib/repeat";
import { seats } from "../storage/seats";
import { currentSearch } from "./record";
import { getLiveGames } from "./routes";

/**
 * Who else is waiting or playing, asked every `everyMs` while the tab is in view. Undefined while
 * that is not known. It gives up if no node has the route.
 */
export function useLive(everyMs: number): LiveGames | undefined {
  const [live, setLive] = useState<LiveGames>();
  useEffect(() => {
    const polling = repeat(async () => {
      if (document.hidden || !navigator.onLine) return everyMs;
      await fetchOthers().then(setLive, (error: ApiError) => {
        setLive(undefined);
        if (!error.transient) polling.stop();
      });
      return everyMs;
    });
    return polling.stop;
  }, []);
  return live;
}

/** Leaves out this browser's own ticket and matches. */
async function fetchOthers(): Promise<LiveGames> {
  const before = currentSearch();
  const live = await getLiveGames();
  const own = [before, currentSearch()].map((each) => (each?.leaving ?? each?.ticket)?.game);
  const waiting = Object.entries(live.waiting).map(([game, count]) => [
    game,
    Math.max(count - Number(own.includes(game)), 0),
  ]);
  const rooms = live.rooms.filter(({ room }) => !seats(room).length);
  return { ...live, waiting: Object.fromEntries(waiting), rooms };
}
