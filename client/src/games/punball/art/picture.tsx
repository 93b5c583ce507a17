import type { MapFile, PunballState } from "../../../generated/wire";
import { scaled } from "../../../geometry/points";
import type { Match } from "../../../match/match";
import { renderPoster } from "../../../match/poster";
import { Marks } from "./marks";
import { paperSize } from "./paper";
import { StaticSheet } from "./StaticSheet";

const LONGEST_SIDE_PX = 2000;

/** The sheet with every mark of the round on it, under the players' names and scores. */
export function picture(match: Match<PunballState>): Promise<Blob> {
  const map = match.map as MapFile;
  const state = match.state.value;
  const paper = paperSize(map.size);
  const [width, height] = scaled(paper, LONGEST_SIDE_PX / Math.max(...paper));
  const size = [Math.round(width), Math.round(height)] as const;
  const sheet = (
    <StaticSheet map={map} deployment={state}>
      <Marks steps={match.steps.value} quarterTurns={0} />
    </StaticSheet>
  );
  const round = state.mode === "bot" ? `, round ${state.round}` : "";
  return renderPoster(sheet, size, `Punball: ${map.name}${round}`, state, state.scores);
}
