import { BOT_NEWS } from "../../../generated/wire";
import { m, rich } from "../../../messages";

/** What is new about the bot of this round. */
export function NextBot({ round }: { readonly round: number }) {
  const [news, words] = [BOT_NEWS[round - 2], m.run.nextBot];
  if (!news) return null;
  const [gain, lesson] = news;
  const bot = <strong class="side-1 ink">{words.name({ round })}</strong>;
  return (
    <p class="small">
      {rich(words.aim, { bot, gain })} {words[lesson]()}
    </p>
  );
}
