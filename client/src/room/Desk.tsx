/** What lies on the desk beside the game, on a screen that is wide enough to show some desk. */

import "./desk.css";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side, State } from "../generated/wire";
import { leaveFocus } from "../input";
import type { Game } from "../match/game-module";
import { shownNames } from "../match/names";
import { otherSide } from "../match/state";
import type { Turn } from "../match/turns";
import { m, Name } from "../messages";
import { summarizeTurn } from "./turn-words";
import { useScrollStop } from "./use-scroll-stop";

const wideScreen = matchMedia(
  "(min-width: 1100px) and (min-height: 560px) and (min-aspect-ratio: 5/4)",
);
export const hasDesk = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  hasDesk.value = wideScreen.matches;
});

interface ArmiesProps {
  readonly game: Game;
  readonly state: State;
  readonly map: unknown;
  /** The side whose scrap lies at the bottom, as its army does. */
  readonly near: Side;
}

export function Armies({ game, state, map, near }: ArmiesProps) {
  const names = shownNames(state);
  const scrollStop = useScrollStop();
  return (
    <aside class="desk-armies" aria-label={m.room.desk.armies()} {...scrollStop}>
      {[otherSide(near), near].map((side) => (
        <section key={side} class={`scrap side-${side}`}>
          <h2 class={state.status === "playing" && state.turn === side ? "shaded" : undefined}>
            <Name>{names[side]}</Name> <game.Tally state={state} side={side} />
          </h2>
          <game.Army state={state} side={side} map={map} />
        </section>
      ))}
    </aside>
  );
}

interface TurnsProps {
  readonly game: Game;
  readonly names: readonly [string, string];
  readonly turns: readonly Turn<State>[];
  readonly loaded: boolean;
  /** The number of the turn that is being shown again. */
  readonly current: number | undefined;
  readonly onPick: (turn: Turn<State>) => void;
}

/** The turns so far, on a notepad. It is one stop for Tab, and the arrows move within it. */
export function TurnList({ game, names, turns, loaded, current, onPick }: TurnsProps) {
  const list = useRef<HTMLOListElement>(null);
  const [inView, words] = [current || turns.length, m.room.desk];
  useLayoutEffect(() => {
    list.current?.children[inView - 1]?.scrollIntoView({ block: "nearest" });
  }, [inView]);

  const status = turns.length ? words.hint() : words.noTurns();
  return (
    <aside class="desk-turns" aria-label={words.turns()}>
      <div class="notepad">
        <h2>{words.turns()}</h2>
        <ol ref={list} onKeyDown={moveFocus} onMouseDown={leaveFocus}>
          {turns.map((turn) => {
            const { number, side } = turn;
            const summary = summarizeTurn(game, turn);
            return (
              <li key={number} class={`side-${side}`}>
                <button
                  type="button"
                  class={number === current ? "shaded" : undefined}
                  tabIndex={number === inView ? 0 : -1}
                  aria-label={words.turn({ number, name: names[side], summary })}
                  aria-current={number === current}
                  onClick={() => onPick(turn)}
                >
                  <span>{m.common.number({ value: number })}</span>
                  {summary}
                </button>
              </li>
            );
          })}
        </ol>
        <p>{loaded ? status : m.room.replay.loading()}</p>
      </div>
    </aside>
  );
}

function moveFocus(event: KeyboardEvent): void {
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
  event.preventDefault();
  const row = (event.target as Element).closest("li");
  const next = event.key === "ArrowUp" ? row?.previousElementSibling : row?.nextElementSibling;
  next?.querySelector("button")?.focus();
}
