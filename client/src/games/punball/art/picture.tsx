import type { PunballState } from "../../../generated/wire";
import type { Match } from "../../../match/game-module";
import { renderPoster } from "../../../match/poster";
import type { SheetMap } from "./map";
import { Marks } from "./marks";
import { MARGIN } from "./paper";
import { StaticSheet } from "./StaticSheet";

const LONGEST_SIDE = 2000;

/** The sheet with every mark of the round on it, under the players' names and scores. */
export function picture(match: Match<PunballState>): Promise<Blob> {
  const map = match.map as SheetMap;
  const state = match.state.value;
  const scale = LONGEST_SIDE / (Math.max(...map.size) + 2 * MARGIN);
  const width = Math.round((map.size[0] + 2 * MARGIN) * scale);
  const height = Math.round((map.size[1] + 2 * MARGIN) * scale);
  const sheet = (
    <StaticSheet map={map} deployment={state}>
      <Marks steps={match.steps.value} quarterTurns={0} />
    </StaticSheet>
  );
  const round = state.mode === "bot" ? `, round ${state.round}` : "";
  return renderPoster(sheet, [width, height], `Punball: ${map.name}${round}`, state, state.scores);
}
