import type { PunballState } from "../../generated/wire";
import type { ResultDetailsProps } from "../../match/game-module";
import { isSkirmish } from "./rules/limit";
import { RunSummary } from "./run/RunSummary";
import { SkirmishSummary } from "./skirmish/SkirmishSummary";

export function ResultDetails(props: ResultDetailsProps<PunballState>) {
  return isSkirmish(props.state) ? <SkirmishSummary {...props} /> : <RunSummary {...props} />;
}
