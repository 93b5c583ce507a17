import type { PaperballsState } from "../../generated/wire";
import type { Match } from "../../match/match";
import { renderPoster } from "../../match/poster";
import { m } from "../../messages";
import { Board } from "./Board";
import { ballsOn } from "./balls";
import { caption } from "./words";

const PICTURE_PX = 1200;

/** The board as it stands, as a PNG. */
export function picture(match: Match<PaperballsState>): Promise<Blob> {
  const state = match.state.value;
  const balls = ballsOn(state.board, match.steps.value);
  const board = <Board grid={state.options} balls={balls} winning={state.result?.line} />;
  const title = m.paperballs.posterTitle({ caption: caption(state) });
  return renderPoster(board, [PICTURE_PX, PICTURE_PX], title, state);
}
