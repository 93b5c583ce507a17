import type { PaperballsState, Side } from "../../generated/wire";
import { tabulate } from "../../lib/lists";
import { colourName } from "../../match/names";
import { m } from "../../messages";
import { CrumpledBall } from "../../pencil";
import { ballsLeft } from "./balls";

interface Props {
  readonly state: PaperballsState;
  readonly side: Side;
  /** The side to move has taken a ball from its pile, and it is not yet placed. */
  readonly oneInHand: boolean;
}

/** The balls that a side has still to place. */
export function Pile({ state, side, oneInHand }: Props) {
  const count = ballsLeft(state, side) - Number(oneInHand && side === state.turn);
  return (
    <svg
      class={`pile side-${side}`}
      viewBox="-3.2 -.55 6.4 1.2"
      role="img"
      aria-label={m.paperballs.board.pile({ name: colourName(side), count })}
    >
      {tabulate(count, (n) => (
        <g key={n} transform={`translate(${(n - (state.options.size - 1) / 2) * 0.88} 0)`}>
          <CrumpledBall side={side} seed={`pile ${n}`} />
        </g>
      ))}
    </svg>
  );
}
