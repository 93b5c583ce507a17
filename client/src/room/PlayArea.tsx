import type { ComponentChildren, Ref } from "preact";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import type { Recap } from "../match/recap";
import type { Replay } from "../match/replay";
import { ReplayCard } from "./ReplayCard";

interface Props {
  readonly areaRef: Ref<HTMLDivElement>;
  readonly game: Game;
  readonly match: Match<State>;
  readonly recap: Recap<State>;
  readonly replay: Replay<State> | undefined;
  readonly closeReplay: () => void;
  /** The round is under way, so the view has its controls. */
  readonly playing: boolean;
  /** The card that lies beside the live view, if any. */
  readonly children: ComponentChildren;
}

/** The game's view of the live match, or of its replay while that is open. */
export function PlayArea(props: Props) {
  const { areaRef, game, match, recap, replay } = props;
  return replay ? (
    <div key="replay" ref={areaRef} class="play-area replay">
      <game.View match={replay.match} onShown={replay.onShown} bare />
      <ReplayCard game={game} match={match} replay={replay} onClose={props.closeReplay} />
    </div>
  ) : (
    <div key="live" ref={areaRef} class="play-area">
      <game.View match={recap.match} onShown={recap.onShown} bare={!props.playing} />
      {props.children}
    </div>
  );
}
