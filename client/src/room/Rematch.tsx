import type { Rematch as RematchAction, State } from "../generated/wire";
import { actOrThrow, type Match } from "../match/match";
import { shownNames } from "../match/names";
import { isOnTwoDevices, otherSide, ownSide } from "../match/state";
import { m } from "../messages";
import { Button, ErrorMessage, useAsyncAction, useSustained } from "../ui";
import { AWAY_MS } from "./StatusNotice";
import { naming, plain, type Sentence } from "./words";

/** Who has asked for a rematch, and the button to ask, accept or withdraw. For a match that is over. */
export function Rematch({ match }: { readonly match: Match<State> }) {
  const [state, sides] = [match.state.value, match.sides.value];
  const you = ownSide(sides);
  const { error, perform } = useAsyncAction();
  const absent = you !== undefined && !match.presence.value.online[otherSide(you)];
  const left = useSustained(absent && isOnTwoDevices(state), AWAY_MS);
  const sent = match.waiting.value.some((action) => action.do === "rematch");
  const asked = you !== undefined && !!state.rematch?.[you];
  const action: RematchAction = asked ? { do: "rematch", withdraw: true } : { do: "rematch" };

  return (
    <>
      <p class="small" role="status">
        {standing(match, left)?.markup}
      </p>
      <ErrorMessage>{error}</ErrorMessage>
      {sides.length > 0 && (
        <Button
          tone={asked ? undefined : "yellow"}
          icon={asked ? "close" : "pencil"}
          class="big"
          // Unlike `disabled`, this leaves the focus on the button.
          aria-disabled={sent}
          onClick={() => sent || perform(() => actOrThrow(match, action))}
        >
          {asked ? m.room.rematch.withdraw() : m.room.rematch.ask()}
        </Button>
      )}
    </>
  );
}

/** `left` is whether the player's opponent has left the room. */
function standing(match: Match<State>, left: boolean): Sentence | undefined {
  const [state, you, words] = [match.state.value, ownSide(match.sides.value), m.room.rematch];
  const asker = ([0, 1] as const).find((side) => state.rematch?.[side]);
  const name = shownNames(state)[you === undefined ? (asker ?? 0) : otherSide(you)];
  if (asker === undefined) return left ? naming(words.left, name) : undefined;
  if (asker !== you) return naming(left ? words.theyAskedButLeft : words.theyAsked, name);
  return left ? naming(words.youAskedButLeft, name) : plain(words.youAsked());
}
