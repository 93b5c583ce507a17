/** The three lines of a row in the inbox. */

import type { ComponentChildren } from "preact";
import { isKnownState } from "../connection/known-values";
import { gameOf } from "../games/registry";
import type { Side, State } from "../generated/wire";
import { shownNames } from "../match/names";
import { isRematchOffered, otherSide } from "../match/state";
import { m, Name, rich, withGameNames } from "../messages";
import { waitingWords } from "../room/waiting-words";
import { headline } from "../room/words";
import type { InboxEntry } from "./inbox-entries";

function nameOf(state: State, side: Side) {
  return <Name>{shownNames(state)[side]}</Name>;
}

export function opponentWords({ seat, position }: InboxEntry): ComponentChildren {
  const words = m.home.inbox;
  if (!position) return words.unknown();
  const { state } = position;
  if (state.status === "waiting" || state.unjoined) return words.noGuest();
  if (state.mode === "solo") return m.soloShort.inbox();
  if (state.mode !== "local") return nameOf(state, otherSide(seat.side));
  return rich(words.versus, { blue: nameOf(state, 0), red: nameOf(state, 1) });
}

export function statusWords({ kind, seat, position, waiting }: InboxEntry): ComponentChildren {
  const words = m.home.inbox.status;
  if (kind === "undelivered") return words.undelivered();
  if (!position) return undefined;
  const { state } = position;
  const game = gameOf(state);
  if (!game || !isKnownState(state)) return words.outdated();
  switch (kind) {
    case "sending":
      return waitingWords(game, waiting)[0];
    case "result":
    case "finished":
      return [
        resultWords(state, seat.side),
        isRematchOffered(state, seat.side) && ` ${words.rematch()}`,
      ];
    case "ownPace":
      if (state.mode === "local") return rich(words.turnOf, { name: nameOf(state, state.turn) });
      return state.status === "between" ? words.roundWon() : words.yourTurn();
    case "other":
      return words.theirTurn();
    default:
      return words[kind]();
  }
}

function resultWords(state: State, you: Side): ComponentChildren {
  const words = m.home.inbox.status;
  const winner = state.result?.winner;
  if (state.mode === "solo") return headline(state, [you]).text;
  if (state.result?.reason === "abandoned") return words.abandoned();
  if (state.result?.reason === "time")
    return winner === you ? words.wonOnTime() : words.lostOnTime();
  if (winner === undefined) return words.drawn();
  if (state.mode === "local") return rich(words.wonBy, { name: nameOf(state, winner) });
  return winner === you ? words.won() : words.lost();
}

export function captionWords({ seat, position }: InboxEntry): ComponentChildren {
  const game = position && gameOf(position.state);
  if (!game) return withGameNames(seat.caption ?? "");
  return withGameNames(
    m.home.inbox.caption({ game: game.title, caption: game.caption(position.state) }),
  );
}
