import { type Challenge, starsFor, TWO_STAR_MARGIN } from "../match/challenge";
import { m } from "../messages";
import { Stars } from "./Stars";

/** How to win, and what each number of stars takes. */
export function SoloTask({ challenge: { goal, par, limit } }: { readonly challenge: Challenge }) {
  const most = limit ?? Number.POSITIVE_INFINITY;
  const ladder = par ? [par, par + TWO_STAR_MARGIN, most].map((n) => Math.min(n, most)) : [];
  return (
    <div class="solo-task">
      <p>{goal}</p>
      {par && (
        <ul>
          {[...new Set(ladder)].map((turns) => (
            <li key={turns}>
              <Stars count={starsFor(turns, par)} />{" "}
              {Number.isFinite(turns) ? m.solo.task.within({ turns }) : m.solo.task.anyWin()}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
