import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { MapFile, PunballAction, PunballState } from "../../../generated/wire";
import type { Match } from "../../../match/match";
import { m } from "../../../messages";
import { ReplayCard } from "../../../room/ReplayCard";
import { RoomLayout } from "../../../room/RoomLayout";
import { SoloBanner } from "../../../room/SoloBanner";
import { TurnMeter } from "../../../room/TurnMeter";
import { useGameFocus } from "../../../room/use-game-focus";
import { goBack } from "../../../router";
import { Button, pageTitle, useTitle } from "../../../ui";
import { useFetched } from "../pages/Fetching";
import { getSolution } from "../routes";
import { powerPercent } from "../rules/gesture";
import { View } from "../view/View";
import { challenge } from "./challenge";
import { Demonstration } from "./demonstration";
import { game } from "./game";
import { isNotFound, Opening, Problem } from "./Opening";
import { useEntryStore, useSoloRoom } from "./use-solo-room";

interface Props {
  readonly id: string;
  readonly map: MapFile;
  readonly name: string;
  /** Where the back arrow leads someone who came from outside the site. */
  readonly parent: string;
  readonly onTry: () => void;
}

/** Plays a mission's or a daily sheet's solution by the real rules. */
export function SolutionScreen(props: Props) {
  const { value, error } = useFetched(() => getSolution(props.id), [props.id]);
  if (isNotFound(error))
    return <Problem title={m.solo.solution.title(props)} why={error.message} />;
  return value ? (
    <InRoom {...props} actions={value.actions} />
  ) : (
    <Opening trouble={error?.message} />
  );
}

type Solved = Props & { readonly actions: readonly PunballAction[] };

function InRoom(props: Solved) {
  const store = useEntryStore("solutionRoom");
  const { open, ...waiting } = useSoloRoom(props.map, { map: props.id, timing: "off" }, store);
  if (!open) return <Opening {...waiting} />;
  return <Shown {...props} live={open.attempt.live} trouble={waiting.trouble} />;
}

function Shown(props: Solved & { readonly live: Match<PunballState>; readonly trouble?: string }) {
  const { live, map, actions, parent, onTry } = props;
  const demonstration = useMemo(() => new Demonstration(live, actions), [live]);
  useLayoutEffect(() => demonstration.start(), [demonstration]);
  const { replay, match, next, complete, broken } = demonstration;
  const words = m.solo.solution;
  useTitle(pageTitle(words.title(props)));
  const playArea = useRef<HTMLDivElement>(null);
  useGameFocus(playArea, []);

  const shown = challenge(replay.shown.value ?? match.state.value, map);
  const trouble = broken.value ? words.broken() : !complete.value && props.trouble;
  const upcoming = useRef("");
  // While a turn is animated, the words that announced it stay.
  if (replay.shown.value === match.state.value)
    upcoming.current = whatNext(next.value, shown.turns);
  const banner = (
    <SoloBanner
      title={props.name}
      parent={parent}
      meter={<TurnMeter challenge={shown} playing={shown.turns < (map.par ?? 0)} />}
      label={words.label()}
      brief={<span role="status">{trouble || upcoming.current}</span>}
    />
  );
  return (
    <RoomLayout banner={banner}>
      <div ref={playArea} class="play-area replay">
        <View match={match} onShown={replay.onShown} bare />
        <ReplayCard game={game} match={live} replay={replay} onClose={goBack}>
          <Button tone={next.value ? undefined : "green"} onClick={onTry}>
            {words.tryIt()}
          </Button>
        </ReplayCard>
      </div>
    </RoomLayout>
  );
}

function whatNext(action: PunballAction | undefined, turns: number): string {
  const words = m.solo.solution;
  if (!action) return words.done({ turns });
  return "pull" in action ? words[action.do]({ power: powerPercent(action.pull) }) : words.board();
}
