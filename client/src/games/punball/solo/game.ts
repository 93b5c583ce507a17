import type { SoloGame } from "../../../match/challenge";
import punball from "..";
import { challenge } from "./challenge";

/** Punball as the screens that serve every game see it. It is only ever handed its own states. */
export const game = { ...punball, challenge } as unknown as SoloGame;
