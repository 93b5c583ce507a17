import { GAMES } from "../games/registry";
import type { LiveGames } from "../generated/wire";
import { m, withGameNames } from "../messages";
import { Button, ErrorMessage, LinkButton, useAsyncAction } from "../ui";

interface Props {
  /** The game that is searched for. */
  readonly name: string;
  readonly live: LiveGames | undefined;
  readonly playBot: () => Promise<void>;
}

/** What a player can do while the search goes on. What comes and goes is last, and moves nothing. */
export function Meanwhile({ name, live, playBot }: Props) {
  const { busy, error, perform } = useAsyncAction();
  const words = m.quick.meanwhile;
  const match = live?.rooms.find(({ game }) => game === name) ?? live?.rooms[0];
  const others = [...GAMES].filter(([other]) => other !== name && live?.waiting[other]);
  return (
    <section class="meanwhile">
      <h2>{words.title()}</h2>
      <p class="small">{words.about()}</p>
      <div class="buttons">
        <Button tone="yellow" icon="pencil" disabled={busy} onClick={() => perform(playBot)}>
          {m.home.play.bot()}
        </Button>
        <LinkButton tone="blue" icon="flag" href="missions">
          {words.mission()}
        </LinkButton>
      </div>
      <ErrorMessage>{error}</ErrorMessage>
      {match && (
        <LinkButton icon="eye" href={`r/${match.room}`}>
          {words.watch()}
        </LinkButton>
      )}
      {others.map(([other, { title }]) => (
        <LinkButton key={other} tone="green" href={`quick/${other}`}>
          {withGameNames(words.otherGame({ game: title }))}
        </LinkButton>
      ))}
    </section>
  );
}
