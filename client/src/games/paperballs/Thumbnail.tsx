import type { PaperballsState } from "../../generated/wire";
import type { ThumbnailProps } from "../../match/game-module";
import { PAPER, SIDE_COLOURS } from "../../pencil";
import { Board } from "./Board";
import { ballsOn } from "./balls";

/** The board with plain discs for balls, since creases do not show at this size. */
export function Thumbnail({ state }: ThumbnailProps<PaperballsState>) {
  return (
    <Board grid={state.options} winning={state.result?.line}>
      {ballsOn(state.board).map(({ id, side, at: [x, y] }) => (
        <circle
          key={id}
          cx={x}
          cy={y}
          r={0.34}
          fill={side ? SIDE_COLOURS[side] : PAPER}
          stroke={SIDE_COLOURS[side]}
          stroke-width={0.12}
        />
      ))}
    </Board>
  );
}
