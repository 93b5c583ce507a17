import "./quick-row.css";
import type { LiveGames } from "../generated/wire";
import { translateMadeUp } from "../match/made-up-names";
import { m } from "../messages";
import { LinkButton } from "../ui";

interface Props {
  readonly name: string;
  readonly live: LiveGames | undefined;
}

/** Quick match in a game's card on Home, with a match to watch if one is under way. */
export function QuickRow({ name, live }: Props) {
  const words = m.quickShort;
  const count = live?.waiting[name] ?? 0;
  const match = live?.rooms.find(({ game }) => game === name);
  return (
    <div class="quick-row">
      <LinkButton href={`quick/${name}`}>
        <span>
          {words.title()} {count > 0 && <mark>{words.waiting({ count })}</mark>}{" "}
          <small>{words.terms()}</small>
        </span>
      </LinkButton>
      {match && (
        <LinkButton
          class="watch"
          icon="eye"
          href={`r/${match.room}`}
          aria-label={words.watchWho({
            blue: translateMadeUp(match.names[0]),
            red: translateMadeUp(match.names[1]),
          })}
        >
          {words.watch()}
        </LinkButton>
      )}
    </div>
  );
}
