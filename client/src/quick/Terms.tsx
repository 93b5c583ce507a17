import type { Game } from "../match/game-module";
import { m } from "../messages";
import { spanWords } from "../room/clock-face";
import { Icon } from "../ui";

interface Props {
  readonly game: Game;
  /** A turn's seconds, once the server has said. */
  readonly clock: number | undefined;
}

/** What a player agrees to by searching. */
export function Terms({ game, clock }: Props) {
  const words = m.quick.terms;
  return (
    <ul class="terms">
      <li>
        <Icon name="eye" />
        {words.watched()}
      </li>
      <li>
        <Icon name="pencil" />
        {game.quickMatchBlurb}
      </li>
      <li>
        <Icon name="clock" />
        {clock ? words.clock({ span: spanWords(clock) }) : words.someClock()}
      </li>
      <li>
        <Icon name="smile" />
        {words.names()}
      </li>
    </ul>
  );
}
