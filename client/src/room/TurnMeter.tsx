import { tabulate } from "../lib/lists";
import type { Challenge } from "../match/game-module";
import { m } from "../messages";
import { fitText } from "../ui";

/** A longer limit is given in figures alone. */
const MOST_PIPS = 16;

interface Props {
  readonly challenge: Challenge;
  /** A turn is being played. Otherwise the meter names the last one that was. */
  readonly playing: boolean;
}

export function turnWords({ turns, limit }: Challenge, playing: boolean): string {
  const [number, words] = [turns + Number(playing), m.solo.meter];
  if (!limit) return words.turn({ number });
  return playing && number === limit ? words.lastTurn() : words.turnOf({ number, limit });
}

/** The turns used against par and the limit: a pip for each turn, yellow up to par. */
export function TurnMeter({ challenge, playing }: Props) {
  const { turns, limit = 0, par = 0 } = challenge;
  return (
    <p ref={fitText} class="turn-meter">
      <span class={playing && turns + 1 === limit ? "last-turn" : undefined}>
        {turnWords(challenge, playing)}
      </span>{" "}
      {limit > 0 && limit <= MOST_PIPS && (
        <span class="pips" aria-hidden="true">
          {tabulate(limit, (index) => (
            <i key={index} data-used={index < turns} data-par={index < par} />
          ))}
        </span>
      )}
      {par > 0 && <span>{m.solo.meter.par({ par })}</span>}
    </p>
  );
}
