import { useEffect, useState } from "preact/hooks";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { gameNameOf } from "../match/state";

/** How long a download is given to read its file. */
const FILE_KEPT_MS = 60_000;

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

function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_KEPT_MS);
}
