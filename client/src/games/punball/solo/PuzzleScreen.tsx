import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { MapFile, PunballState, State, Timing } from "../../../generated/wire";
import { isSolved } from "../../../room/SoloResult";
import { SoloScreen } from "../../../room/SoloScreen";
import { useLayer } from "../../../router";
import { game } from "./game";
import { Opening } from "./Opening";
import { SolutionScreen } from "./SolutionScreen";
import { useEntryStore, useSoloRoom } from "./use-solo-room";

interface Props {
  readonly id: string;
  readonly map: MapFile;
  readonly timing: Timing;
  readonly name: string;
  readonly label?: string;
  readonly brief?: string;
  /** Where the back arrow leads someone who came from outside the site. */
  readonly parent: string;
  /** Show me is offered. */
  readonly hasSolution: boolean;
  /** Called as soon as the server has judged a try won, and again after a reload. */
  readonly onSolved?: (turns: number) => void;
  /** What the result card offers after a win. */
  readonly wayOn: ComponentChildren;
}

/** A map to try as often as the player likes: a mission, or practice on a daily sheet. */
export function PuzzleScreen(props: Props) {
  const { id, map, timing, name, label, brief, parent, onSolved } = props;
  const store = useEntryStore("puzzleRoom");
  const { open, ...waiting } = useSoloRoom(map, { map: id, timing }, store);
  const solution = useLayer("solution");
  useEffect(() => {
    const note = (state: PunballState) => isSolved(state) && onSolved?.(state.turns ?? 0);
    return open?.attempt.live.state.subscribe(note);
  }, [open]);

  if (solution.isOpen) {
    const tryIt = () => {
      open?.attempt.restart();
      solution.close();
    };
    return <SolutionScreen {...{ id, map, name, parent }} onTry={tryIt} />;
  }
  if (!open || waiting.stuck) return <Opening {...waiting} />;
  return (
    <SoloScreen
      {...{ game, label, brief, parent }}
      room={open.room}
      match={open.attempt.match}
      title={name}
      onRetry={open.attempt.restart}
      onShowMe={props.hasSolution ? solution.open : undefined}
      wayOn={(state: State) => isSolved(state) && props.wayOn}
    />
  );
}
