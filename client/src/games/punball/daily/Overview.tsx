import "./daily.css";
import { starsFor } from "../../../match/challenge";
import { m } from "../../../messages";
import { turnsAgainstPar } from "../../../room/SoloResult";
import { Stars } from "../../../room/Stars";
import { LinkButton, Page } from "../../../ui";
import { Miniature } from "../pages/Miniature";
import { useNow } from "./clock";
import { dayName } from "./date-words";
import { localDate } from "./dates";
import { Everyone } from "./Everyone";
import { firstTries, standingOf } from "./records";
import { ShareResult } from "./ShareResult";
import { Solutions } from "./Solutions";
import { StreakPanel } from "./StreakPanel";
import type { Sheet } from "./sheet";
import { streakOf } from "./streak";

/** How a sheet went, for the player and for everyone, and the player's streak. */
export function Overview({ sheet }: { readonly sheet: Sheet }) {
  const { date, map, name, par } = sheet;
  const now = useNow();
  const [today, record, words] = [localDate(now), firstTries.get(date), m.daily];
  const [standing, streak] = [standingOf(record), streakOf(firstTries.all(), today, now)];
  const wonIn = standing === "won" ? record?.turns : undefined;
  const todayAwaits = date !== today && !firstTries.get(today)?.outcome;

  return (
    <Page title={words.title()} class="daily">
      <section class="scrap own-result">
        <figure>
          <Miniature map={map} />
        </figure>
        <div>
          <p class="small">{dayName(date, "full")}</p>
          <h2>{name}</h2>
          <p>
            {words.outcome[standing]()} {wonIn && <Stars count={starsFor(wonIn, par)} />}
          </p>
          {wonIn && <p class="small">{turnsAgainstPar(wonIn, par)}</p>}
        </div>
        {record && (standing === "won" || standing === "lost") && (
          <ShareResult record={record} streak={date === streak.latest ? streak.current : 0} />
        )}
        {!record?.outcome && (
          <LinkButton tone="yellow" icon="pencil" class="big" href={`daily/${date}`}>
            {standing === "begun" ? words.carryOn() : words.play()}
          </LinkButton>
        )}
      </section>
      {record?.outcome && <Everyone date={date} limit={map.turn_limit ?? par} own={wonIn} />}
      <StreakPanel streak={streak} date={date} />
      <Solutions date={date} now={now} />
      <footer>
        <div class="buttons">
          {todayAwaits && (
            <LinkButton tone="yellow" icon="pencil" href="daily">
              {words.todaysSheet()}
            </LinkButton>
          )}
          {record?.outcome && (
            <LinkButton icon="replay" href={`daily/${date}?practice`}>
              {words.practise()}
            </LinkButton>
          )}
          <LinkButton icon="star" href="missions">
            {m.soloShort.missions()}
          </LinkButton>
        </div>
        {!todayAwaits && <p class="small">{words.nextAtMidnight()}</p>}
        {!firstTries.isPersisted(date) && <p class="small error-message">{words.notKept()}</p>}
      </footer>
    </Page>
  );
}
