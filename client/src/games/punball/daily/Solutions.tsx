import { m } from "../../../messages";
import { navigate } from "../../../router";
import { Button, LinkButton } from "../../../ui";
import { Problem } from "../solo/Opening";
import { SolutionScreen } from "../solo/SolutionScreen";
import { useNow } from "./clock";
import { dayName, momentName } from "./date-words";
import { addDays, endsEverywhere, lastEnded, localDate } from "./dates";
import { firstTries, notePeek } from "./records";
import type { Sheet } from "./sheet";

/** When this date's solution opens, in a sentence. */
function secrecy(date: string, own: boolean, now: number): string {
  const when = momentName(endsEverywhere(date), now);
  return m.daily.solution[own ? "ownSecret" : "yesterdaysSecret"](when);
}

/** Leads to the solution of `date`, or else to the latest that is open. */
function SolutionLink({ date, now }: { readonly date: string; readonly now: number }) {
  const [open, words] = [date < lastEnded(now) ? date : lastEnded(now), m.daily.solution];
  const isYesterday = open === addDays(localDate(now), -1);
  const other = isYesterday ? words.yesterdays() : words.earlier({ day: dayName(open, "weekday") });
  return (
    <LinkButton icon="play" href={`daily/${open}?solution`}>
      {open === date ? words.own() : other}
    </LinkButton>
  );
}

/** The solution that can be seen from this date's page, and when the next one opens. */
export function Solutions({ date, now }: { readonly date: string; readonly now: number }) {
  const yesterday = addDays(localDate(now), -1);
  const secret = [yesterday, date].find((day) => day <= date && day > lastEnded(now));
  return (
    <section>
      <h2>{m.daily.solution.title()}</h2>
      <SolutionLink date={date} now={now} />
      {secret && <p class="small">{secrecy(secret, secret === date, now)}</p>}
    </section>
  );
}

/** A sheet's solution, once it is open. Seeing it ends the first try, so that is asked first. */
export function DailySolution({ sheet }: { readonly sheet: Sheet }) {
  const { date, par, id, map, name } = sheet;
  const [now, words] = [useNow(), m.daily.solution];
  if (date > lastEnded(now)) {
    return (
      <Problem title={words.secretTitle()} why={secrecy(date, true, now)}>
        <SolutionLink date={date} now={now} />
      </Problem>
    );
  }
  if (!firstTries.get(date)?.outcome) {
    return (
      <Problem title={words.peekTitle()} why={words.peekWhy()}>
        <LinkButton tone="yellow" icon="pencil" href={`daily/${date}`}>
          {words.playFirst()}
        </LinkButton>
        <Button icon="eye" onClick={() => notePeek(date, par)}>
          {words.peek()}
        </Button>
      </Problem>
    );
  }
  return (
    <SolutionScreen
      {...{ id, map, name }}
      parent={`daily/${date}`}
      onTry={() => navigate(`daily/${date}?practice`, { replace: true })}
    />
  );
}
