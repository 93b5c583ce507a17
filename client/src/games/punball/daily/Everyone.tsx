import { useEffect } from "preact/hooks";
import { whenVisible } from "../../../lib/when-visible";
import { m } from "../../../messages";
import { Fetching, useFetched } from "../pages/Fetching";
import { getDailyCount } from "../routes";
import { type Bar, barsOf } from "./histogram";

/** The count is fetched again after each of these waits, since a win takes a moment to reach it. */
const FIRST_REFRESH_MS = 3000;
const REFRESH_MS = 60_000;

interface Props {
  readonly date: string;
  readonly limit: number;
  /** The turns of the player's own first try, if it won. */
  readonly own?: number;
}

/** How many players won at their first try, in each number of turns. */
export function Everyone({ date, limit, own }: Props) {
  const count = useFetched(() => getDailyCount(date), [date]);
  useEffect(() => {
    let stopWaiting: (() => void) | undefined;
    const refresh = () => {
      stopWaiting?.();
      stopWaiting = whenVisible(count.retry);
    };
    const [timeout, interval] = [
      setTimeout(refresh, FIRST_REFRESH_MS),
      setInterval(refresh, REFRESH_MS),
    ];
    return () => {
      stopWaiting?.();
      clearTimeout(timeout);
      clearInterval(interval);
    };
  }, []);

  const bars = count.value && barsOf(count.value, limit, own);
  return (
    <section class="everyone">
      <h2>{m.daily.howEveryoneDid()}</h2>
      <Fetching of={count}>{m.daily.everyone.loading()}</Fetching>
      {bars && <Histogram bars={bars} par={count.value.par} own={own} />}
      {bars && <p class="small">{summary(bars, own)}</p>}
    </section>
  );
}

function Histogram({ bars, par, own }: { bars: readonly Bar[]; par: number; own?: number }) {
  const [most, words] = [Math.max(1, ...bars.map(({ players }) => players)), m.daily.everyone];
  return (
    <table class="histogram">
      <thead>
        <tr>
          <th scope="col">{words.turns()}</th>
          <th scope="col">{words.players()}</th>
        </tr>
      </thead>
      <tbody>
        {bars.map(({ turns, players }) => (
          <tr key={turns} class={turns === own ? "own" : undefined}>
            <th scope="row">
              {turns === par && <small>{words.par()}</small>} {m.common.number({ value: turns })}
            </th>
            <td>
              {players > 0 && <span class="bar shaded" style={{ "--share": players / most }} />}
              {m.common.number({ value: players })} {turns === own && <em>{words.you()}</em>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function summary(bars: readonly Bar[], own: number | undefined): string {
  const [count, words] = [bars.reduce((sum, { players }) => sum + players, 0), m.daily.everyone];
  if (own === undefined) return count ? words.solvers({ count }) : words.nobody();
  if (count === 1) return words.onlyYou();
  const beaten = bars.some(({ turns, players }) => turns < own && players > 0);
  return [words.youAndOthers({ count: count - 1 }), beaten ? "" : words.fewest()].join(" ");
}
