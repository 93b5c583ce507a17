import "./entrance.css";
import { useId } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import { shownNames } from "../match/names";
import { m, Name, rich } from "../messages";
import { forgetInvite } from "../storage/invites";
import { seats } from "../storage/seats";
import { Button, ErrorMessage, LanguageSwitch } from "../ui";
import { CardBody } from "./CardBody";
import { ClockTerms } from "./lazy-parts";
import { PlayerNameField } from "./PlayerNameField";
import type { Invitation } from "./use-invitation";
import type { Lesson } from "./use-lesson";

interface Props {
  readonly room: string;
  readonly game: Game;
  readonly state: State;
  readonly invitation: Invitation;
  readonly lesson: Lesson;
}

/** The offer of the guest's seat. */
export function JoinCard({ room, game, state, invitation, lesson }: Props) {
  const form = useId();
  const isHost = seats(room).length > 0;
  const isNewcomer = !isHost && lesson.isDue;
  const host = <Name>{shownNames(state)[0]}</Name>;
  const title = <Name>{game.title}</Name>;
  const { clock } = state.options;
  // The clock starts with the join, and would not wait for a lesson after it.
  const learnsFirst = isNewcomer && !!clock;
  const submit = (event: Event) => {
    event.preventDefault();
    if (learnsFirst) lesson.open();
    else invitation.accept();
  };
  return (
    <section class="card scrap invitation" aria-label={m.seats.invitation.label()}>
      <CardBody>
        <h2>
          {state.names[0]
            ? rich(m.seats.invitation.from, { host, game: title })
            : rich(m.seats.invitation.fromUnnamed, { game: title })}
        </h2>
        {clock && <ClockTerms clock={clock} />}
        {game.describeMatch && <p class="small">{game.describeMatch(state)}</p>}
        {isHost && <p>{rich(m.seats.invitation.own, { host })}</p>}
        <form id={form} onSubmit={submit}>
          <PlayerNameField />
        </form>
      </CardBody>
      <ErrorMessage>{invitation.error}</ErrorMessage>
      <div class="buttons">
        {/* A screen held sideways has room for the error or for this, not both. */}
        {isNewcomer && !learnsFirst && !invitation.error && (
          <Button tone="green" class="learn" icon="help" onClick={lesson.open}>
            {m.seats.invitation.learn()}
          </Button>
        )}
        <Button
          type="submit"
          form={form}
          tone="yellow"
          class="big"
          icon="pencil"
          disabled={invitation.busy}
        >
          {learnsFirst ? m.seats.invitation.learnFirst() : m.seats.invitation.join()}
        </Button>
        <Button icon="eye" onClick={isHost ? () => forgetInvite(room) : invitation.decline}>
          {isHost ? m.seats.invitation.backToSeat() : m.seats.invitation.watch()}
        </Button>
        <LanguageSwitch corner />
      </div>
    </section>
  );
}
