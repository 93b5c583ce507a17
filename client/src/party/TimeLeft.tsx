import { m } from "../messages";
import { useSecondsLeft } from "./hooks";
import type { PartyProps } from "./props";
import { clockWords } from "./words";

const LAST_SECONDS = 60;

/** The party's own time, as opposed to a turn's. */
export function TimeLeft({ feed, party }: Omit<PartyProps, "game">) {
  const seconds = useSecondsLeft(feed, party);
  const [time, words] = [clockWords(seconds), m.party.time];
  const isPaused = party.status === "paused";
  return (
    <span class={seconds <= LAST_SECONDS ? "party-time short" : "party-time"} role="timer">
      {isPaused ? words.paused({ time }) : seconds ? words.left({ time }) : words.up()}
    </span>
  );
}
