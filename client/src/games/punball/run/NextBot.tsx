import { BOT_AIM_ERRORS } from "../../../generated/wire";
import { m, rich } from "../../../messages";

/** What is improving in the bot's tactics, from each of these rounds on. See the server's ladder. */
const LESSONS = [
  [2, "steadier"],
  [6, "wider"],
  [16, "wary"],
  [24, "defensive"],
  [30, "farsighted"],
  [41, "thorough"],
] as const;

/** How much straighter the bot aims in this round than in the one before. */
function gainInAim(round: number): "large" | "fair" | "slight" {
  const [before, after] = [BOT_AIM_ERRORS[round - 2], BOT_AIM_ERRORS[round - 1]];
  const share = before && after ? 1 - after[0] / before[0] : 0;
  if (share > 0.1) return "large";
  return share > 0.04 ? "fair" : "slight";
}

/** What to expect of the bot in this round. */
export function NextBot({ round }: { readonly round: number }) {
  const words = m.run.nextBot;
  const bot = <strong class="side-1 ink">{words.name({ round })}</strong>;
  const lesson = LESSONS.findLast(([from]) => from <= round)?.[1];
  return (
    <p class="small">
      {rich(words.aim, { bot, gain: gainInAim(round) })} {lesson && words[lesson]()}
    </p>
  );
}
