/** Boards that stand still: the cover, the saved picture, and the balls left to place. */

import type { PaperballsState, Side, Spot } from "../../generated/wire";
import type { Match } from "../../match/game-module";
import { PENCILS } from "../../match/names";
import { renderPoster } from "../../match/poster";
import { GRID, tabulate } from "../../pencil";
import { CrumpledBall } from "../../pencil/CrumpledBall";
import { Board } from "./Board";
import { ballsLeft, ballsOn } from "./grid";
import { caption } from "./words";

const PICTURE_PX = 1200;
const DIAGONAL: Spot[] = [
  [0, 0],
  [1, 1],
  [2, 2],
];

export function HomePicture() {
  return (
    <svg viewBox="0 0 16 9" aria-hidden="true">
      <path d={tabulate(9, (n) => `M0 ${n + 0.6}H16`).join("")} stroke={GRID} stroke-width={0.03} />
      <path d="M1.8 0V9" stroke="#e7a9a4" stroke-width={0.08} />
      <svg x={3.8} y={0.3} width={8.4} height={8.4} aria-hidden="true">
        <Board
          grid={{ size: 3, diagonals: "main" }}
          balls={ballsOn(["01.", "10.", ".10"])}
          winning={DIAGONAL}
        />
      </svg>
      <g transform="translate(14.2 6.6) scale(2.6)">
        <CrumpledBall side={1} seed="spare" />
      </g>
    </svg>
  );
}

export function picture(match: Match<PaperballsState>): Promise<Blob> {
  const state = match.state.value;
  const balls = ballsOn(state.board, match.steps.value);
  const board = <Board grid={state.options} balls={balls} winning={state.result?.line} />;
  return renderPoster(board, [PICTURE_PX, PICTURE_PX], `Paperballs: ${caption(state)}`, state);
}

/** The side's kind of ball, so that a name can be matched to it. */
export function Tally({ side }: { readonly side: Side }) {
  return (
    <svg class="sample" viewBox="-.45 -.45 .95 .95" aria-hidden="true">
      <CrumpledBall side={side} seed="sample" />
    </svg>
  );
}

export function Pile({ state, side }: { readonly state: PaperballsState; readonly side: Side }) {
  const left = ballsLeft(state, side);
  return (
    <svg
      class="pile"
      viewBox="-3.2 -.45 6.4 1"
      role="img"
      aria-label={`${PENCILS[side]} has ${left} to place`}
    >
      {tabulate(left, (n) => (
        <g key={n} transform={`translate(${(n - (state.options.size - 1) / 2) * 0.88} 0)`}>
          <CrumpledBall side={side} seed={`pile ${n}`} />
        </g>
      ))}
    </svg>
  );
}
