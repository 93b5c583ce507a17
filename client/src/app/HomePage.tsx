import { GAMES, type Game } from "../games/registry";
import type { Mode } from "../generated/wire";
import { start } from "../room/start-game";
import { lastOptions, practised } from "../storage/player";
import { Button, Fault, LinkButton, useErrand, useTitle } from "../ui";
import { Unfinished } from "./UnfinishedGames";

export function Home() {
  useTitle("Punball");
  return (
    <main class="page squared home">
      <h1>
        <span class="side-0">Pun</span>
        <span class="side-1">ball</span>
      </h1>
      <p class="motto">Games from the back of an exercise book</p>
      <Unfinished />
      <div class="games">
        {[...GAMES].map(([name, game], index) => (
          <Offer key={name} name={name} game={game} first={index === 0} />
        ))}
      </div>
    </main>
  );
}

function Offer({ name, game, first }: { name: string; game: Game; first: boolean }) {
  const { busy, fault, run } = useErrand();
  const playing = (mode: Mode) => ({
    disabled: busy,
    onClick: () => run(() => start(name, mode, lastOptions.value[name] ?? {})),
  });
  return (
    <section class="offer" aria-label={game.title}>
      <figure class="scrap">
        <game.Cover />
      </figure>
      <h2 class="underlined">{game.title}</h2>
      <p>{game.blurb}</p>
      <div class="ways">
        <Button tone="yellow" icon="pencil" class="big" {...playing("bot")}>
          Play the bot
        </Button>
        <Button tone="blue" {...playing("local")}>
          Two on one screen
        </Button>
        <Button tone="red" {...playing("friend")}>
          Invite a friend
        </Button>
      </div>
      <Fault>{fault}</Fault>
      <nav aria-label={`More of ${game.title}`}>
        <a href={`new/${name}`}>{game.hasSheet ? "Choose a map" : "Choose a board"}</a>
        <a href={`rules/${name}`}>Rules</a>
        {first && <a href="leaderboard">Leaderboard</a>}
        {first && practised.value && <a href="practice">Practice</a>}
      </nav>
      {first && !practised.value && (
        <LinkButton tone="green" icon="star" href="practice">
          New here? Learn in a minute
        </LinkButton>
      )}
    </section>
  );
}
