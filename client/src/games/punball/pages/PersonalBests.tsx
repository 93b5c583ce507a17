import "./personal-bests.css";
import { m, withGameNames } from "../../../messages";
import { Icon } from "../../../ui";
import { bestRun, betterFirst, skirmishWins } from "../bests";
import { mapName, SKIRMISHES } from "../map-names";
import { strengthName } from "../skirmish/strengths";

/** Nothing, until the player has a best. */
export function PersonalBests() {
  const [run, wins, words] = [bestRun.value, skirmishWins.all(), m.punball.bests];
  const [win] = wins.sort(betterFirst);
  const lines = [
    run && words.run(run),
    win && words.skirmish({ ...win, bot: strengthName(win.strength), map: mapName(win.map) }),
    win && words.sheets({ won: wins.length, all: SKIRMISHES.length }),
  ].filter(Boolean);
  if (!lines.length) return null;
  return (
    <section class="scrap bests" aria-label={words.title()}>
      <h2>{withGameNames(words.title())}</h2>
      <ul>
        {lines.map((line) => (
          <li key={line}>
            <Icon name="star" />
            {line}
          </li>
        ))}
      </ul>
    </section>
  );
}
