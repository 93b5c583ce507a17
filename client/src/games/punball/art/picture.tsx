import type { MapFile, PunballState } from "../../../generated/wire";
import { scaled } from "../../../geometry/points";
import type { Match } from "../../../match/match";
import { renderPoster } from "../../../match/poster";
import { m } from "../../../messages";
import { sheetName } from "../words";
import { Marks } from "./marks";
import { paperSize } from "./paper";
import { StaticSheet } from "./StaticSheet";

const LONGEST_SIDE_PX = 2000;

/** The sheet with every mark of the round on it, under the players' names and any scores. */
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
  const values = { map: sheetName(state, map), round: state.round };
  const hasLimit = state.turn_limit !== undefined;
  const title =
    m.punball.picture[state.mode === "bot" && !hasLimit ? "titleInRun" : "title"](values);
  return renderPoster(sheet, size, title, state, hasLimit ? undefined : state.scores);
}
