import { tabulate } from "../../../lib/lists";
import { m } from "../../../messages";
import { Icon } from "../../../ui";
import { dayName } from "./date-words";
import { addDays } from "./dates";
import { firstTries, standingOf } from "./records";
import type { Streak } from "./streak";

const WEEK = 7;
const MARKS = {
  won: "tick",
  lost: "close",
  lapsed: "minus",
  peeked: "eye",
  begun: "pencil",
  unplayed: undefined,
} as const;

/** The streak, the best one, and the last week's sheets. `date` is the sheet whose page this is. */
export function StreakPanel({ streak, date }: { readonly streak: Streak; readonly date: string }) {
  const [{ current, best, latest, gap }, words] = [streak, m.daily.streak];
  return (
    <section class="streak">
      <h2>{words.title()}</h2>
      <p class="figures">
        <span>
          <strong>{m.common.number({ value: current })}</strong> {words.current({ count: current })}
        </span>{" "}
        <span>
          <strong>{m.common.number({ value: best })}</strong> {words.best()}
        </span>
      </p>
      <nav class="week" aria-label={words.week()}>
        {tabulate(WEEK, (index) => addDays(latest, index + 1 - WEEK)).map((day) => {
          const outcome = standingOf(firstTries.get(day));
          const mark = MARKS[outcome];
          return (
            <a
              key={day}
              href={`daily/${day}?results`}
              data-outcome={outcome}
              aria-current={day === date ? "page" : undefined}
            >
              <span class="box">{mark && <Icon name={mark} />}</span>
              {dayName(day, "shortWeekday")}{" "}
              <span class="unseen">{words.sheet({ day: dayName(day, "short"), outcome })}</span>
            </a>
          );
        })}
      </nav>
      <p class="small">
        {gap ? (
          <a href={`daily/${gap}`}>{words.gap({ day: dayName(gap, "weekday") })}</a>
        ) : (
          words.rule()
        )}
      </p>
    </section>
  );
}
