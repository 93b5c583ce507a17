import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import { useSeen } from "../connection/use-seen";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { shownNames } from "../match/names";
import type { Recap } from "../match/recap";
import { hasEnded, hasReactions, ownSide } from "../match/state";
import { TurnNotices } from "../notices";
import { useAnnouncements } from "./announcements";
import { Banner } from "./Banner";
import { Armies, hasDesk, TurnList } from "./Desk";
import { liveHeading, numberedHeading, recapHeading } from "./headings";
import { LoadingScreen } from "./LoadingScreen";
import { ReactButton, ReactionBubble, TurnClock } from "./lazy-parts";
import { MenuDialog } from "./MenuDialog";
import { PlayArea } from "./PlayArea";
import { ResultCard } from "./ResultCard";
import { RoomLayout } from "./RoomLayout";
import { SeeAgain } from "./SeeAgain";
import { ShareDialog } from "./ShareDialog";
import { StatusNotice } from "./StatusNotice";
import { summarizeTurn } from "./turn-words";
import { useGameFocus } from "./use-game-focus";
import type { Lesson } from "./use-lesson";
import { useRecap } from "./use-recap";
import { useRemark } from "./use-remark";
import { useReplay } from "./use-replay";
import { useRoomUpdates } from "./use-room-updates";
import { useStalled } from "./use-stalled";
import { useTurnsUpTo } from "./use-turns";
import { useUndelivered } from "./use-undelivered";
import { WaitingCard } from "./WaitingCard";

/** What the page around a room adds to its screen. */
export interface RoomExtras {
  /** Shown on the result card, below any offer of a rematch. It is mounted when the card is. */
  readonly resultActions?: ComponentChildren;
  /** One short line in the banner, in place of the game's caption. */
  readonly bannerNote?: ComponentChildren;
  /** Shown in the Menu. */
  readonly menuExtras?: ComponentChildren;
}

interface Props extends RoomExtras {
  readonly room: RoomConnection;
  readonly game: Game;
  readonly match: Match<State>;
  /** The offer of the second seat, for someone who holds an invite. */
  readonly join?: ComponentChildren;
  /** Brings that offer back, for someone who chose to watch. */
  readonly onJoin?: () => void;
  /** Offered to a host who is new, while the clock has yet to start. */
  readonly lesson?: Lesson;
  /** Something to tell the player, such as why their link gave no seat. */
  readonly remark?: string;
  /** The page around the room holds nothing of its own, so the tab may take up new code. */
  readonly survivesReload?: boolean;
}

/** A match and everything around it. */
export function RoomScreen(props: Props) {
  const recap = useRecap(props.room, props.match);
  const shown = recap.shown.value;
  return shown ? (
    <Room {...props} recap={recap} shown={shown} />
  ) : (
    <LoadingScreen room={props.room} />
  );
}

interface RoomProps extends Props {
  readonly recap: Recap<State>;
  /** The state that the live view has on the screen. */
  readonly shown: State;
}

function Room(props: RoomProps) {
  const { room, game, match, join, onJoin, remark: given, recap, shown } = props;
  const [dialog, setDialog] = useState<"menu" | "share">();
  const { replay, openReplay, closeReplay } = useReplay(match);
  const remark = useRemark(match, given);
  const stalled = useStalled(room, match);
  useUndelivered(room.seat, remark.show);
  const [latest, sides, showing] = [match.state.value, match.sides.value, recap.showing.value];
  useAnnouncements(game, match, shown, showing);
  useSeen(room, replay ? latest : shown);
  useRoomUpdates(room, match, props.survivesReload && !replay && !showing ? shown : undefined);
  useEffect(() => replay && recap.finish(), [replay, showing]);

  // The cards wait for an animation to end, but do not go back for a turn that was asked for.
  const present = replay || (showing && !showing.missed) ? latest : shown;
  const onScreen = { ...(replay?.shown.value ?? shown), names: latest.names };
  const turns = useTurnsUpTo(match, present);
  const heading = replay
    ? numberedHeading(replay.at.value, replay.turns.value)
    : showing
      ? recapHeading(showing.turn, turns, latest)
      : liveHeading(shown, sides, !!join);

  const playArea = useRef<HTMLDivElement>(null);
  useGameFocus(playArea, [present.status, replay, dialog]);

  const close = () => setDialog(undefined);
  const summary = showing && summarizeTurn(game, showing.turn);
  const [social, you] = [hasReactions(latest), ownSide(sides)];
  const banner = (
    <Banner
      game={game}
      state={onScreen}
      heading={heading}
      you={latest.mode === "paired" ? you : undefined}
      caption={props.bannerNote ?? game.caption(onScreen)}
      watchers={match.presence.value.watchers}
      notice={<StatusNotice {...{ room, game, match, remark, summary, stalled }} />}
      bubble={(side) => social && <ReactionBubble {...{ room, match, side }} />}
      onMenu={() => setDialog("menu")}
      onShare={() => setDialog("share")}
    >
      {latest.deadline && <TurnClock state={latest} sides={sides} />}
      {social && you !== undefined && room.isModern.value && <ReactButton room={room} side={you} />}
      {!replay && latest.status !== "waiting" && !latest.unjoined && (
        <SeeAgain recap={recap} turn={turns.findLast(({ side }) => side !== you)} />
      )}
    </Banner>
  );
  return (
    <RoomLayout banner={banner} class={hasDesk.value ? "with-desk" : undefined}>
      <PlayArea
        {...{ game, match, recap, replay, closeReplay }}
        areaRef={join ? null : playArea}
        playing={present.status === "playing"}
      >
        {join ||
          (present.status === "waiting" && (
            <WaitingCard {...{ room, game, match, onJoin }} lesson={props.lesson} />
          ))}
        {hasEnded(present) && (
          <ResultCard game={game} match={match} state={present} onReplay={openReplay}>
            {props.resultActions}
          </ResultCard>
        )}
      </PlayArea>
      {hasDesk.value && latest.status !== "waiting" && (
        <>
          <Armies game={game} state={onScreen} map={match.map} near={sides[0] ?? 0} />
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
        <MenuDialog {...{ game, match, stalled }} onClose={close} onRefused={remark.show}>
          {props.menuExtras}
        </MenuDialog>
      )}
      {dialog === "share" && <ShareDialog room={room} match={match} onClose={close} />}
      <TurnNotices room={room} state={latest} title={game.title} />
    </RoomLayout>
  );
}
