/** The end of a round against the bot: the sums, the next bot, and the leaderboard. */

import "./run-summary.css";
import { useEffect, useState } from "preact/hooks";
import { BOT_AIM_ERRORS, BOT_LESSONS, type PunballState } from "../../../generated/wire";
import type { ResultDetailsProps } from "../../../match/game-module";
import { actOrThrow } from "../../../match/match";
import { playerName } from "../../../storage/player";
import { Button, ErrorMessage, NameField, useAsyncAction } from "../../../ui";
import { sums } from "../rules/sums";
import { ownRuns } from "../storage";
import { ROWS_PER_PAGE, useLeaderboardRow } from "./leaderboard-row";

const MOST_OWN_RUNS = 500;

export function RunSummary({ match, state }: ResultDetailsProps<PunballState>) {
  const seated = match.sides.value.length > 0;
  const { run, banked, scores, status } = state;
  const row = useLeaderboardRow(run, banked);
  const [name, setName] = useState(playerName.value);
  const { busy, error, perform } = useAsyncAction();

  useEffect(() => {
    if (seated && run && !ownRuns.value.includes(run)) {
      ownRuns.value = [...ownRuns.value, run].slice(-MOST_OWN_RUNS);
    }
  }, [seated, run]);
  if (state.mode !== "bot") return null;

  const unnamed = seated && run && !state.names[0];
  const act = (action?: string) =>
    perform(async () => {
      if (unnamed && name.trim()) {
        await actOrThrow(match, { do: "name", name });
        playerName.value = name.trim();
      }
      if (action) await actOrThrow(match, { do: action });
    });
  const recorded = banked === scores[0];

  return (
    <>
      <table class="sums" aria-label="Points">
        <tbody>
          {[...sums(match.steps.value, state, 0), ["Total", scores[0]] as const].map(
            ([what, n]) => (
              <tr key={what}>
                <th scope="row">{what}</th>
                <td>{n.toLocaleString("en")}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      {status === "between" && <NextBot round={state.round + 1} />}
      <p role="status" class="small">
        {!run && "This is practice: it is unranked."}
        {run && !recorded && "Banking records your score. Continuing risks nothing."}
        {recorded && `${status === "over" ? "Recorded" : "Banked"}. `}
        {recorded && row && (
          <a href={`leaderboard?page=${Math.ceil(row.rank / ROWS_PER_PAGE)}`}>
            Rank {row.rank} on the leaderboard
          </a>
        )}
      </p>
      {unnamed && (
        <div class="named">
          <NameField label="Your name, for the board" value={name} onChange={setName} />
          {recorded && (
            <Button disabled={busy || !name.trim()} onClick={() => act()}>
              Save
            </Button>
          )}
        </div>
      )}
      <ErrorMessage>{error}</ErrorMessage>
      {seated && status === "between" && (
        <div class="buttons">
          {run && (
            <Button
              tone="green"
              class="big"
              disabled={busy || recorded}
              onClick={() => act("bank")}
            >
              Bank
            </Button>
          )}
          <Button tone="yellow" class="big" disabled={busy} onClick={() => act("continue")}>
            Continue
          </Button>
        </div>
      )}
    </>
  );
}

function NextBot({ round }: { round: number }) {
  const [was, now] = [BOT_AIM_ERRORS[round - 2], BOT_AIM_ERRORS[round - 1]];
  const lesson = Object.entries(BOT_LESSONS).findLast(([from]) => Number(from) <= round)?.[1];
  return (
    <p class="small">
      <strong class="side-1 ink">Round {round}’s bot</strong> aims to about {now?.[0]}°, not{" "}
      {was?.[0]}
      °. {lesson}
    </p>
  );
}
