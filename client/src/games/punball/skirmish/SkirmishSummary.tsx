/** The end of a skirmish: how it went against the bot, and the ways on to a different one. */

import "./choices.css";
import { useEffect } from "preact/hooks";
import { CUSTOM_MAP, type MapFile, type PunballState, STRENGTHS } from "../../../generated/wire";
import type { ResultDetailsProps, RoomOptions } from "../../../match/game-module";
import { m } from "../../../messages";
import { CardBody } from "../../../room/CardBody";
import { startGame } from "../../../room/start-game";
import { lastOptions } from "../../../storage/player";
import { Button, ErrorMessage, useAsyncAction } from "../../../ui";
import { betterFirst, recordSkirmish, skirmishWinOf, skirmishWins } from "../bests";
import { isSkirmishSheet } from "../map-names";
import { nextSkirmish, noteStarted, skirmishAfter } from "./rotation";
import { isRout, type Strength, strengthAbove, strengthName } from "./strengths";

export function SkirmishSummary({ match, state }: ResultDetailsProps<PunballState>) {
  const { busy, error, perform } = useAsyncAction();
  const seated = match.sides.value.length > 0;
  const win = seated ? skirmishWinOf(state) : undefined;
  useEffect(() => win && recordSkirmish(win), [state, seated]);
  if (!seated || state.mode === "paired") return null;

  const [{ mode, options }, map, words] = [state, match.map as MapFile, m.punball.afterSkirmish];
  const rout = mode === "bot" && isRout(state, map);
  const stronger = rout ? strengthAbove(options.round) : undefined;
  const best = win && skirmishWins.get(win.map);
  const remarks = [
    rout && words.rout(),
    win && words.won({ bot: strengthName(win.strength), turns: win.turns }),
    best && betterFirst(win, best) <= 0 && words.best(),
    stronger && words.suggest({ bot: strengthName(stronger) }),
  ].filter(Boolean);

  const start = async (changes: RoomOptions) => {
    const next = { timing: options.timing, round: options.round, clock: options.clock, ...changes };
    await startGame("punball", mode, next);
    noteStarted(next);
  };
  const stepUp = async (strength: Strength) => {
    const sameMap = options.map === CUSTOM_MAP ? map : options.map;
    await start({ map: sameMap, round: STRENGTHS[strength] });
    const all = lastOptions.value;
    lastOptions.value = { ...all, punball: { ...all.punball, strength } };
  };
  const another = isSkirmishSheet(options.map) ? skirmishAfter(options.map) : nextSkirmish();

  return (
    <>
      {remarks.length > 0 && (
        <CardBody>
          <p class="small">{remarks.join(" ")}</p>
        </CardBody>
      )}
      <ErrorMessage>{error}</ErrorMessage>
      <div class="buttons ways-on">
        {stronger && (
          <Button tone="green" disabled={busy} onClick={() => perform(() => stepUp(stronger))}>
            {words.stepUp({ bot: strengthName(stronger) })}
          </Button>
        )}
        <Button tone="blue" disabled={busy} onClick={() => perform(() => start({ map: another }))}>
          {mode === "friend" ? words.inviteToAnother() : words.another()}
        </Button>
      </div>
    </>
  );
}
