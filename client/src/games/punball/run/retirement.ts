import type { PunballState } from "../../../generated/wire";
import type { Ending } from "../../../match/game-module";
import { m } from "../../../messages";

/** Ending a run after a won round, as its winner. */
export function retirement({ run }: PunballState): Ending {
  const words = m.run.retire;
  return {
    action: { do: "retire" },
    label: words.label(),
    question: words.question(),
    consequence: run ? words.ranked() : words.unranked(),
    confirm: words.confirm(),
  };
}
