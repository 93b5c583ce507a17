import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import { useSeen } from "../connection/use-seen";
import type { State } from "../generated/wire";
import type { SoloGame } from "../match/challenge";
import type { Ending } from "../match/game-module";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import type { Recap } from "../match/recap";
import { m } from "../messages";
import { announce, Button } from "../ui";
import { useAnnouncements } from "./announcements";
import { Watchers } from "./Banner";
import { hasDesk, TurnList } from "./Desk";
import { EndingDialog } from "./EndingDialog";
import { LoadingScreen } from "./LoadingScreen";
import { PlayArea } from "./PlayArea";
import { RoomLayout } from "./RoomLayout";
import { ShareDialog } from "./ShareDialog";
import { SoloBanner } from "./SoloBanner";
import { SoloMenu } from "./SoloMenu";
import { SoloResult } from "./SoloResult";
import { TaskOnDesk } from "./SoloTask";
import { SoloTools } from "./SoloTools";
import { StatusNotice } from "./StatusNotice";
import { TurnMeter, turnWords } from "./TurnMeter";
import { useGameFocus } from "./use-game-focus";
import { useRecap } from "./use-recap";
import { useRemark } from "./use-remark";
import { useReplay } from "./use-replay";
import { useTurnsUpTo } from "./use-turns";
import { useUndelivered } from "./use-undelivered";

interface Props {
  readonly room: RoomConnection;
  readonly game: SoloGame;
  readonly match: Match<State>;
  /** By default, the challenge's own name. */
  readonly title?: string;
  /** What to do, in up to 80 letters. By default, the challenge's goal. */
  readonly brief?: string;
  /** What kind of try this is. It is marked in yellow before the brief. */
  readonly label?: string;
  /** Where the back arrow leads someone who came from outside the site. */
  readonly parent: string;
  readonly onRetry?: () => void;
  readonly onShowMe?: () => void;
  /** A way to give up, for a try that cannot be started again. */
  readonly ending?: Ending;
  /** More of the menu's buttons. */
  readonly menu?: ComponentChildren;
  /** What the result card offers once the try is over. Without it, that is Try again. */
  readonly wayOn?: (state: State) => ComponentChildren;
  /** Something to tell the player, such as why their link gave no seat. */
  readonly remark?: string;
}

/** A try at a puzzle for one, and everything around it. */
export function SoloScreen(props: Props) {
  const recap = useRecap(props.room, props.match);
  const shown = recap.shown.value;
  if (!shown) return <LoadingScreen room={props.room} />;
  return <Try {...props} recap={recap} shown={shown} />;
}

function Try(props: Props & { readonly recap: Recap<State>; readonly shown: State }) {
  const { room, game, match, onShowMe, ending, recap, shown } = props;
  const [dialog, setDialog] = useState<"menu" | "share" | "ending">();
  const { replay, openReplay, closeReplay } = useReplay(match);
  const remark = useRemark(match, props.remark);
  const [latest, showing] = [match.state.value, recap.showing.value];
  // The card waits for an animation to end, but does not go back for a turn that was asked for.
  const present = replay || (showing && !showing.missed) ? latest : shown;
  const onScreen = replay?.shown.value ?? shown;
  const challenge = game.challenge(onScreen, match.map);
  const turns = useTurnsUpTo(match, present);
  const { title = challenge.name, label, brief } = props;
  const playing = !replay && shown.status === "playing";

  useUndelivered(room.seat, remark.show);
  useSeen(room, replay ? latest : shown);
  useAnnouncements(game, match, shown, showing, title);
  useEffect(() => {
    if (playing && !showing) announce(turnWords(challenge, true));
  }, [challenge.turns, playing]);
  useEffect(() => replay && recap.finish(), [replay, showing]);
  const playArea = useRef<HTMLDivElement>(null);
  useGameFocus(playArea, [present.status, replay, dialog]);

  const onRetry =
    props.onRetry &&
    (() => {
      props.onRetry?.();
      announce(m.solo.restarted());
    });

  const close = () => setDialog(undefined);
  const summary = showing && game.summarize(showing.turn.steps);
  const { watchers } = match.presence.value;
  const banner = (
    <SoloBanner
      {...{ title, label }}
      brief={brief ?? challenge.goal}
      meter={<TurnMeter challenge={challenge} playing={playing} />}
      notice={<StatusNotice {...{ room, game, match, remark, summary }} />}
      parent={props.parent}
      onMenu={() => setDialog("menu")}
    >
      {watchers > 0 && <Watchers count={watchers} />}
      <SoloTools onRetry={onRetry} onShowMe={onShowMe} replaying={!!replay} />
    </SoloBanner>
  );
  return (
    <RoomLayout banner={banner} class={hasDesk.value ? "with-desk" : undefined}>
      <PlayArea
        {...{ game, match, recap, replay, closeReplay }}
        areaRef={playArea}
        playing={present.status === "playing"}
      >
        {present.status === "over" && (
          <SoloResult
            {...{ game, onRetry }}
            state={present}
            challenge={game.challenge(present, match.map)}
            onReplay={openReplay}
          >
            {props.wayOn?.(present)}
          </SoloResult>
        )}
      </PlayArea>
      {hasDesk.value && (
        <>
          <TaskOnDesk {...{ challenge, label, brief }} />
          <TurnList
            game={game}
            names={shownNames(latest)}
            turns={turns}
            loaded={match.hasHistory.value}
            current={replay ? replay.at.value : showing?.turn.number}
            onPick={(turn) => (replay ? replay.playFrom(turn.number) : recap.show(turn))}
          />
        </>
      )}
      {dialog === "menu" && (
        <SoloMenu
          {...{ challenge }}
          state={latest}
          onShare={() => setDialog("share")}
          onClose={close}
        >
          {props.menu}
          {ending && latest.status === "playing" && (
            <Button tone="red" icon="flag" onClick={() => setDialog("ending")}>
              {ending.label}
            </Button>
          )}
        </SoloMenu>
      )}
      {dialog === "share" && <ShareDialog room={room} match={match} onClose={close} />}
      {dialog === "ending" && ending && (
        <EndingDialog {...{ match, ending }} onClose={close} onRefused={remark.show} />
      )}
    </RoomLayout>
  );
}
