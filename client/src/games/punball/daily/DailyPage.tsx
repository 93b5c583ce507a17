import { useState } from "preact/hooks";
import type { PageProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { navigate, query, readEntry, writeEntry } from "../../../router";
import { Button, LinkButton, useAsyncValue } from "../../../ui";
import { useFetched } from "../pages/Fetching";
import { LessonFirst } from "../solo/LessonFirst";
import { isNotFound, Opening, Problem } from "../solo/Opening";
import { PuzzleScreen } from "../solo/PuzzleScreen";
import { chosenTiming } from "../solo/timing";
import { checkClock, clockError, now } from "./clock";
import { dayName } from "./date-words";
import { endsEverywhere, isDate, localDate } from "./dates";
import { FirstTryScreen } from "./FirstTryScreen";
import { Overview } from "./Overview";
import { firstTries, standingOf } from "./records";
import { DailySolution } from "./Solutions";
import { fetchSheet, type Sheet } from "./sheet";

/** `daily` and `daily/DATE`, which take `?results`, `?practice` or `?solution`. */
export function DailyPage({ name }: PageProps) {
  const [date] = useState(() => name || dateToPlay());
  const { value: checked } = useAsyncValue(() => checkClock().then(() => true), []);
  const [words, today] = [m.daily.problem, localDate(now())];
  if (!checked) return <Opening />;
  if (!isDate(date)) {
    return <NoSheet title={words.malformedTitle()} why={words.malformed({ example: today })} />;
  }
  if (!name && clockError.value) {
    const [deviceDay, day] = [
      dayName(localDate(Date.now()), "withYear"),
      dayName(today, "withYear"),
    ];
    return <NoSheet title={words.clockTitle()} why={words.clock({ deviceDay, day })} />;
  }
  return <DatedPage date={date} />;
}

/** Today, unless this is a reload in the middle of a try that was begun before midnight. */
function dateToPlay(): string {
  const opened = readEntry<string>("dailyDate");
  const date = opened && standingOf(firstTries.get(opened)) === "begun" ? opened : localDate(now());
  writeEntry({ dailyDate: date });
  return date;
}

function NoSheet({ title, why }: { readonly title: string; readonly why: string }) {
  const goOn = () => navigate(`daily/${localDate(now())}`, { replace: true });
  return (
    <Problem title={title} why={why}>
      <Button tone="yellow" icon="pencil" onClick={goOn}>
        {m.daily.todaysSheet()}
      </Button>
    </Problem>
  );
}

function DatedPage({ date }: { readonly date: string }) {
  const { value: sheet, error } = useFetched(() => fetchSheet(date), [date]);
  if (sheet) return <SheetPage sheet={sheet} />;
  if (!isNotFound(error)) return <Opening trouble={error?.message} />;
  const [words, day] = [m.daily.problem, dayName(date, "withYear")];
  const why = endsEverywhere(date) < now() ? words.past({ day }) : words.future({ day });
  return <NoSheet title={words.noSheet()} why={why} />;
}

function SheetPage({ sheet }: { readonly sheet: Sheet }) {
  const outcome = firstTries.get(sheet.date)?.outcome;
  // A try that ends on this visit keeps its sheet on the screen, with the result beside it.
  const [overOnArrival] = useState(!!outcome);
  const over = overOnArrival || outcome === "lapsed" || outcome === "peeked";
  const asks = (view: string) => query(view) !== undefined;
  if (asks("solution")) return <DailySolution sheet={sheet} />;
  if (asks("results") || (over && !asks("practice"))) return <Overview sheet={sheet} />;
  return (
    <LessonFirst>
      {over ? <Practice sheet={sheet} /> : <FirstTryScreen sheet={sheet} />}
    </LessonFirst>
  );
}

function Practice({ sheet: { date, id, map, name } }: { readonly sheet: Sheet }) {
  const overview = `daily/${date}`;
  return (
    <PuzzleScreen
      {...{ id, map, name }}
      timing={chosenTiming()}
      label={m.daily.practiceTry()}
      parent={overview}
      hasSolution={endsEverywhere(date) <= now()}
      wayOn={
        <LinkButton tone="yellow" class="big" href={overview}>
          {m.daily.howEveryoneDid()}
        </LinkButton>
      }
    />
  );
}
