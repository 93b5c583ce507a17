import "./todays-sheet.css";
import { DAILY_PREFIX } from "../../../generated/wire";
import { starsFor } from "../../../match/challenge";
import { m } from "../../../messages";
import { Stars } from "../../../room/Stars";
import { fitText, LinkButton, useAsyncValue } from "../../../ui";
import { Miniature } from "../pages/Miniature";
import { getMapOnce } from "../routes";
import { checkClock, now, useNow } from "./clock";
import { localDate } from "./dates";
import { type FirstTry, firstTries, standingOf } from "./records";
import { streakOf } from "./streak";

/** The daily sheet's row on Home. Only its picture needs the server, and is blank without it. */
export function TodaysSheet() {
  const time = useNow();
  const [today, tries, words] = [localDate(time), firstTries.all(), m.soloShort.today];
  const map = useAsyncValue(fetchTodaysMap, [today]).value;
  const record = firstTries.get(today);
  const count = streakOf(tries, today, time).current;
  return (
    <div class="todays-sheet">
      <LinkButton href="daily" tone={record?.outcome ? undefined : "green"}>
        <span class="stamp">{map && <Miniature map={map} />}</span>
        <span class="lines">
          <strong ref={fitText}>{words.title()}</strong>{" "}
          <span ref={fitText}>{standingWords(record)}</span>
        </span>
      </LinkButton>
      {tries.some((each) => standingOf(each) !== "unplayed") && (
        <LinkButton class="streak" href="daily?results">
          <strong>{m.common.number({ value: count })}</strong> {words.streak()}{" "}
          <span class="unseen">{words.streakLeadsTo()}</span>
        </LinkButton>
      )}
    </div>
  );
}

/** A device whose clock is far out would ask for a sheet that does not exist. */
async function fetchTodaysMap() {
  await checkClock();
  return getMapOnce(DAILY_PREFIX + localDate(now()));
}

function standingWords(record: FirstTry | undefined) {
  const [standing, words] = [standingOf(record), m.soloShort.today];
  if (!record || standing === "unplayed") return words.unplayed();
  if (standing === "begun") return words.begun({ number: record.turns + 1 });
  if (standing !== "won") return words.lost();
  return (
    <>
      <Stars count={starsFor(record.turns, record.par)} /> {words.won(record)}
    </>
  );
}
