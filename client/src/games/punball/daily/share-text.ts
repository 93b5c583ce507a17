import { MOST_STARS, starsFor } from "../../../match/challenge";
import { m } from "../../../messages";
import { dayName } from "./date-words";
import type { FirstTry } from "./records";

/** A result to paste into a chat. It tells nothing of how the sheet was played. */
export function shareText({ date, par, turns, outcome }: FirstTry, streak: number, link: string) {
  const [words, day] = [m.daily.share, dayName(date, "short")];
  if (outcome !== "won") return `${words.lost({ day, par })}\n${link}`;
  const stars = "★".repeat(starsFor(turns, par)).padEnd(MOST_STARS, "☆");
  const result = words.won({ day, stars, turns, par });
  return `${streak > 1 ? words.withStreak({ result, streak }) : result}\n${link}`;
}
