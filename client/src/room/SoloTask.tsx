import { starsFor, TWO_STAR_MARGIN } from "../match/challenge";
import type { Challenge } from "../match/game-module";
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

interface DeskProps {
  readonly challenge: Challenge;
  readonly label?: string;
  readonly brief?: string;
}

/** On a wide screen the task lies beside the sheet, and has the brief in place of the banner. */
export function TaskOnDesk({ challenge, label, brief }: DeskProps) {
  return (
    <aside class="desk-armies" aria-label={m.solo.task.title()}>
      <section class="scrap task-on-desk">
        <h2>{m.solo.task.title()}</h2>
        {label && (
          <p>
            <mark>{label}</mark>
          </p>
        )}
        {brief && <p>{brief}</p>}
        <SoloTask challenge={challenge} />
      </section>
    </aside>
  );
}
