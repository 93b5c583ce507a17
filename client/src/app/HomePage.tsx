import "./home.css";
import { GAMES } from "../games/registry";
import type { Mode } from "../generated/wire";
import type { Game } from "../match/game-module";
import { startGame } from "../room/start-game";
import { lastOptions } from "../storage/player";
import { Button, ErrorMessage, SITE_NAME, useAsyncAction, useTitle } from "../ui";
import { UnfinishedGames } from "./UnfinishedGames";

export function HomePage() {
  useTitle(SITE_NAME);
  return (
    <main class="page squared home">
      <h1>
        <span class="side-0">Pun</span>
        <span class="side-1">ball</span>
      </h1>
      <p class="motto">Games from the back of an exercise book</p>
      <UnfinishedGames />
      <div class="games">
        {[...GAMES].map(([name, game]) => (
          <GameCard key={name} name={name} game={game} />
        ))}
      </div>
    </main>
  );
}

function GameCard({ name, game }: { name: string; game: Game }) {
  const { busy, error, perform } = useAsyncAction();
  const startsGame = (mode: Mode) => ({
    disabled: busy,
    onClick: () => perform(() => startGame(name, mode, lastOptions.value[name] ?? {})),
  });
  return (
    <section class="offer" aria-label={game.title}>
      <figure class="scrap">
        <game.HomePicture />
      </figure>
      <h2 class="underlined">{game.title}</h2>
      <p>{game.blurb}</p>
      <div class="ways">
        <Button tone="yellow" icon="pencil" class="big" {...startsGame("bot")}>
          Play the bot
        </Button>
        <Button tone="blue" {...startsGame("local")}>
          Two on one screen
        </Button>
        <Button tone="red" {...startsGame("friend")}>
          Invite a friend
        </Button>
      </div>
      <ErrorMessage>{error}</ErrorMessage>
      <nav aria-label={`More of ${game.title}`}>
        <a href={`new/${name}`}>{game.setUpLabel}</a>
        <a href={`rules/${name}`}>Rules</a>
        {game.HomeLinks && <game.HomeLinks />}
      </nav>
      {game.HomeFooter && <game.HomeFooter />}
    </section>
  );
}
