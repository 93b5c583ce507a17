import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Action, type Resign, type Side, STALLED_MS, type State } from "../generated/wire";
import type { Ending, Game } from "../match/game-module";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import { hasReactions, ownSide } from "../match/state";
import { m, Name, rich } from "../messages";
import { NoticeButton } from "../notices";
import { Button, Dialog, LinkButton, PrivacyLink } from "../ui";
import { mayAbandon } from "./abandon";
import { EndingDialog } from "./EndingDialog";
import { MuteReactions } from "./lazy-parts";
import { RenameForm } from "./RenameForm";
import { SoundAndRules } from "./SoundAndRules";

interface Props {
  readonly game: Game;
  readonly match: Match<State>;
  /** The friend has sat on their turn for long enough that the game may be put away. */
  readonly stalled: boolean;
  readonly onClose: () => void;
  /** Called with a refusal that comes after the menu has closed. */
  readonly onRefused: (message: string) => void;
  readonly children?: ComponentChildren;
}

export function MenuDialog({ game, match, stalled, onClose, onRefused, children }: Props) {
  // The ending is kept as it was offered: on one screen, the turn may pass while the question is up.
  const [asked, setAsked] = useState<{ state: State; sides: readonly Side[]; action: Action }>();
  const ending =
    asked &&
    endingsIn(game, asked.state, asked.sides).find(({ action }) => action.do === asked.action.do);
  if (ending) return <EndingDialog {...{ match, ending, onClose, onRefused }} />;

  const [state, sides] = [match.state.value, match.sides.value];
  const endings = endingsFor(game, match);
  return (
    <Dialog title={m.room.menu.title()} onClose={onClose}>
      <div class="menu">
        <SoundAndRules state={state} />
        <NoticeButton />
        {game.MenuExtras && <game.MenuExtras match={match} />}
        {hasReactions(state) && <MuteReactions />}
        {endings.map(({ action, label }) =>
          action.do === "abandon" && state.status === "playing" && !stalled ? (
            <p key={action.do} class="small">
              {rich(m.room.abandon.notYet, stall(state))}
            </p>
          ) : (
            <Button
              key={action.do}
              {...(action.do === "abandon" ? { icon: "close" } : { tone: "red", icon: "flag" })}
              onClick={() => setAsked({ state, sides, action })}
            >
              {label}
            </Button>
          ),
        )}
        <LinkButton icon="home" href="./">
          {homeWords(state, sides.length > 0)}
        </LinkButton>
        {state.mode !== "paired" &&
          sides.map((side) =>
            state.deadline && side !== state.turn ? (
              <p key={side} class="small">
                {m.refusals.byReason.naming_out_of_turn()}
              </p>
            ) : (
              <RenameForm key={side} match={match} side={side} onRefused={onRefused} />
            ),
          )}
        {children}
        <PrivacyLink />
      </div>
    </Dialog>
  );
}

function homeWords({ status, deadline }: State, seated: boolean): string {
  if (!seated || status === "over") return m.common.home();
  return deadline ? m.room.menu.homeClocked() : m.room.menu.homeKept();
}

/** How this page may end the match. There is no way if it has already sent one. */
function endingsFor(game: Game, match: Match<State>): Ending[] {
  const endings = endingsIn(game, match.state.value, match.sides.value);
  const isSent = ({ action }: Ending) => match.waiting.value.some((each) => each.do === action.do);
  return endings.some(isSent) ? [] : endings;
}

function endingsIn(game: Game, state: State, sides: readonly Side[]): Ending[] {
  if (!sides.length) return [];
  return [
    mayAbandon(state, ownSide(sides)) && abandonment(state),
    state.status === "playing" && resignation(state, ownSide(sides)),
    state.status === "between" && game.retirement?.(state),
  ].filter((ending) => !!ending);
}

/** Who must sit on their turn, and for how long, before the game may be put away. */
function stall(state: State) {
  return { name: <Name>{shownNames(state)[state.turn]}</Name>, minutes: STALLED_MS / 60_000 };
}

function abandonment(state: State): Ending {
  const words = m.room.abandon;
  return {
    action: { do: "abandon" },
    label: words.label(),
    question: words.question(),
    consequence:
      state.status === "waiting" ? words.unanswered() : rich(words.stalled, stall(state)),
    confirm: words.confirm(),
    decline: words.decline(),
  };
}

function resignation(state: State, you: Side | undefined): Ending {
  const words = m.room.resign;
  const side = you ?? state.turn;
  // A seat that plays one side need not name it, and then a node of any release takes the action.
  const action: Resign = you === undefined ? { do: "resign", side } : { do: "resign" };
  return {
    action,
    label: words.label(),
    question:
      you === undefined
        ? rich(words.questionFor, { name: <Name>{shownNames(state)[side]}</Name> })
        : words.question(),
    consequence: words.consequence(),
    confirm: words.confirm(),
  };
}
