import { useState } from "preact/hooks";
import type { Resign, State } from "../generated/wire";
import type { Ending, Game } from "../match/game-module";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { ownSide } from "../match/state";
import { m } from "../messages";
import { Button, Dialog, LinkButton } from "../ui";
import { EndingDialog } from "./EndingDialog";
import { RenameForm } from "./RenameForm";
import { SoundAndRules } from "./SoundAndRules";

interface Props {
  readonly game: Game;
  readonly match: Match<State>;
  readonly onClose: () => void;
  /** Called with a refusal that comes after the menu has closed. */
  readonly onRefused: (message: string) => void;
}

export function MenuDialog({ game, match, onClose, onRefused }: Props) {
  // The ending is kept as it was offered: on one screen, the turn may pass while the question is up.
  const [asked, setAsked] = useState<Ending>();
  if (asked) return <EndingDialog {...{ match, onClose, onRefused }} ending={asked} />;

  const [state, sides] = [match.state.value, match.sides.value];
  const ending = endingFor(game, match);
  return (
    <Dialog title={m.room.menu.title()} onClose={onClose}>
      <div class="menu">
        <SoundAndRules state={state} />
        {game.MenuExtras && <game.MenuExtras match={match} />}
        {ending && (
          <Button tone="red" icon="flag" onClick={() => setAsked(ending)}>
            {ending.label}
          </Button>
        )}
        <LinkButton icon="home" href="./">
          {sides.length && state.status !== "over" ? m.room.menu.homeKept() : m.common.home()}
        </LinkButton>
        {sides.map((side) => (
          <RenameForm key={side} match={match} side={side} onRefused={onRefused} />
        ))}
      </div>
    </Dialog>
  );
}

/** How this page may end the match. There is no way if it has already sent one. */
function endingFor(game: Game, match: Match<State>): Ending | undefined {
  const state = match.state.value;
  if (!match.sides.value.length) return undefined;
  const ending =
    state.status === "playing"
      ? resignation(match)
      : state.status === "between" && game.retirement?.(state);
  if (!ending) return undefined;
  return match.waiting.value.some((action) => action.do === ending.action.do) ? undefined : ending;
}

function resignation(match: Match<State>): Ending {
  const [state, you, words] = [match.state.value, ownSide(match.sides.value), m.room.resign];
  const side = you ?? state.turn;
  // A seat that plays one side need not name it, and then a node of any release takes the action.
  const action: Resign = you === undefined ? { do: "resign", side } : { do: "resign" };
  return {
    action,
    label: words.label(),
    question:
      you === undefined ? words.questionFor({ name: shownNames(state)[side] }) : words.question(),
    consequence: words.consequence(),
    confirm: words.confirm(),
  };
}
