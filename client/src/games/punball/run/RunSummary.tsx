/** The end of a round against the bot: the sums, the next bot, and the leaderboard. */

import "./run-summary.css";
import { useEffect, useState } from "preact/hooks";
import { BOT_SIDE, type PunballState } from "../../../generated/wire";
import type { ResultDetailsProps } from "../../../match/game-module";
import type { Step } from "../../../match/match";
import { isBlank } from "../../../match/names";
import { otherSide } from "../../../match/state";
import { m } from "../../../messages";
import { CardBody } from "../../../room/CardBody";
import { recordRun } from "../bests";
import { type SumRow, sums } from "../rules/sums";
import { ownRuns } from "../storage";
import { pageOf, useLeaderboardRow } from "./leaderboard-row";
import { NextBot } from "./NextBot";
import { RunActions } from "./RunActions";
import { RunName } from "./RunName";
import { Trophy } from "./Trophy";

const MOST_OWN_RUNS = 500;
const PLAYER = otherSide(BOT_SIDE);

export function RunSummary({ match, state }: ResultDetailsProps<PunballState>) {
  const seated = match.sides.value.length > 0;
  const { run, status } = state;
  // The field stays once the name is saved: if it went, the buttons would move under a finger.
  const [asksName] = useState(isBlank(state.names[PLAYER]));

  useEffect(() => {
    if (seated && run && !ownRuns.value.includes(run)) {
      ownRuns.value = [...ownRuns.value, run].slice(-MOST_OWN_RUNS);
    }
  }, [seated, run]);
  useEffect(() => {
    if (seated) recordRun(state);
  }, [seated, state]);
  if (state.mode !== "bot") return null;

  const points = <Sums steps={match.steps.value} state={state} />;
  const board = (
    <>
      {seated && run && asksName && <RunName match={match} />}
      <Standing state={state} />
    </>
  );
  // A small screen shows only the top. At the end of a run, that is the last chance to give a name.
  if (status === "over") {
    return (
      <CardBody>
        {state.result?.winner === PLAYER && <Trophy state={state} />}
        {board}
        {points}
      </CardBody>
    );
  }
  return (
    <>
      <CardBody>
        {points}
        {board}
        <NextBot round={state.round + 1} />
      </CardBody>
      {seated && <RunActions match={match} state={state} />}
    </>
  );
}

function Sums({ steps, state }: { steps: readonly Step<PunballState>[]; state: PunballState }) {
  const total: SumRow = [m.run.sums.total(), state.scores[PLAYER]];
  return (
    <table class="sums" aria-label={m.run.sums.title()}>
      <tbody>
        {[...sums(steps, state, PLAYER), total].map(([what, value]) => (
          <tr key={what}>
            <th scope="row">{what}</th>
            <td>{m.common.number({ value })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Whether the run is on the leaderboard, and where. */
function Standing({ state: { run, banked, scores, status } }: { state: PunballState }) {
  const row = useLeaderboardRow(run, banked);
  const recorded = banked === scores[PLAYER] && row !== "absent";
  return (
    <p role="status" class="small">
      {!run && m.run.unranked()}
      {run && !recorded && (row === "absent" ? m.run.leftOff() : m.run.unbanked())}
      {recorded && (status === "over" ? m.run.recorded() : m.run.banked())}{" "}
      {recorded && row && (
        <a href={`leaderboard?page=${pageOf(row.rank)}&run=${run}`}>{m.run.rank(row)}</a>
      )}
    </p>
  );
}
