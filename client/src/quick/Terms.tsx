import { m } from "../messages";
import { spanWords } from "../room/clock-face";
import { Icon } from "../ui";

/** What a player agrees to by searching. `clock` is a turn's seconds, once the server has said. */
export function Terms({ clock }: { readonly clock: number | undefined }) {
  const words = m.quick.terms;
  return (
    <ul class="terms">
      <li>
        <Icon name="eye" />
        {words.watched()}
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
