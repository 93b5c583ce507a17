import "./home.css";
import { useUpdates } from "../connection/updates";
import { GAMES } from "../games/registry";
import { m } from "../messages";
import { BackToParty, PartyEntry } from "../party";
import { useLive } from "../quick";
import { LanguageSwitch, PrivacyLink, SITE_NAME } from "../ui";
import { GameCard } from "./GameCard";
import { Inbox } from "./Inbox";
import { useHeld } from "./use-held";

/** The site's name is written in the two sides' inks, and changes ink after this many letters. */
const BLUE_LETTERS = 3;

const LIVE_EVERY_MS = 15_000;

export function HomePage() {
  const { held: live } = useHeld(useLive(LIVE_EVERY_MS));
  useUpdates();
  return (
    <main class="page squared home">
      <LanguageSwitch corner />
      <hgroup>
        <h1 translate={false}>
          <span class="side-0">{SITE_NAME.slice(0, BLUE_LETTERS)}</span>
          <span class="side-1">{SITE_NAME.slice(BLUE_LETTERS)}</span>
        </h1>
        <p class="motto">{m.home.motto()}</p>
      </hgroup>
      {[...GAMES].map(([name, game]) => game.HomeHeadline && <game.HomeHeadline key={name} />)}
      <BackToParty />
      <Inbox />
      <div class="games">
        {[...GAMES].map(([name, game]) => (
          <GameCard key={name} name={name} game={game} live={live} />
        ))}
        <div class="any-game">
          <PartyEntry />
          {[...GAMES].map(([name, game]) => game.HomeRecords && <game.HomeRecords key={name} />)}
        </div>
      </div>
      <PrivacyLink />
    </main>
  );
}
