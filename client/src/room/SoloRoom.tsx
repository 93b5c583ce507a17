import { useMemo } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { SoloGame } from "../match/challenge";
import type { Match } from "../match/match";
import { Restartable } from "../match/restartable";
import { SoloScreen } from "./SoloScreen";

interface Props {
  readonly room: RoomConnection;
  readonly game: SoloGame;
  readonly match: Match<State>;
  readonly remark?: string;
}

/** A room in mode `solo`, opened by its own link: for its player, or for someone who watches. */
export function SoloRoom({ room, game, match: live, remark }: Props) {
  const { match, restart } = useMemo(() => new Restartable(live), [live]);
  return (
    <SoloScreen
      {...{ room, game, match, remark }}
      parent="./"
      onRetry={live.sides.value.length ? restart : undefined}
      menu={game.MenuExtras && <game.MenuExtras match={live} />}
    />
  );
}
