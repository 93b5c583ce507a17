import type { SoloGame } from "../../../match/challenge";
import punball from "..";

/** Punball as the screens that serve every game see it. It is only ever handed its own states. */
export const game = punball as unknown as SoloGame;
