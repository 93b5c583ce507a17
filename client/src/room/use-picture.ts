import { useEffect, useState } from "preact/hooks";
import type { State } from "../generated/wire";
import { download } from "../lib/download";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { gameNameOf } from "../match/state";

/** Saves the match as a picture. It first waits for the round's steps, which draw the marks. */
export function usePicture(game: Game, match: Match<State>) {
  const [stage, setStage] = useState<"idle" | "wanted" | "failed">("idle");
  const [wanted, loaded] = [stage === "wanted", match.hasHistory.value];
  useEffect(() => {
    if (!wanted || !loaded) return;
    game
      .picture(match)
      .then((file) => download(file, `${gameNameOf(match.state.peek())}.png`))
      .then(
        () => setStage("idle"),
        () => setStage("failed"),
      );
  }, [wanted, loaded]);
  return { save: () => setStage("wanted"), waiting: wanted && !loaded, failed: stage === "failed" };
}
