import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Game } from "../match/game-module";
import type { Match } from "../match/match";
import { hasEnded } from "../match/state";
import { Button, LinkButton } from "../ui";
import { useAnnouncements } from "./announcements";
import { Banner } from "./Banner";
import { MenuDialog } from "./MenuDialog";
import { Replay } from "./Replay";
import { ResultCard } from "./ResultCard";
import { RoomLayout } from "./RoomLayout";
import { InviteLink, ShareDialog } from "./ShareDialog";
import { StatusNotice } from "./StatusNotice";

interface Props {
  readonly room: RoomConnection;
  readonly game: Game;
  readonly match: Match<State>;
  /** The offer of the second seat, for someone who holds an invite. */
  readonly join: ComponentChildren;
  /** The server refused the token that this tab came with, so it is watching instead. */
  readonly denied: boolean;
}

/** A match and everything around it. */
export function RoomScreen({ room, game, match, join, denied }: Props) {
  const [shown, setShown] = useState(match.state.peek());
  const [dialog, setDialog] = useState<"menu" | "share">();
  const [replaying, setReplaying] = useState(false);
  const ended = hasEnded(shown);
  const seated = match.sides.value.length > 0;
  useAnnouncements(game, match, shown);
  useEffect(() => setReplaying(false), [ended]);

  const close = () => setDialog(undefined);
  const banner = (
    <Banner game={game} match={match} state={shown}>
      <Button tone="bare" icon="menu" aria-label="Menu" onClick={() => setDialog("menu")} />
      <Button tone="bare" icon="share" aria-label="Share" onClick={() => setDialog("share")} />
    </Banner>
  );
  return (
    <RoomLayout banner={banner} notice={<StatusNotice room={room} match={match} denied={denied} />}>
      {replaying && hasEnded(match.state.value) ? (
        <Replay game={game} match={match} onClose={() => setReplaying(false)} />
      ) : (
        <div class="play-area">
          <game.View match={match} onShown={setShown} bare={shown.status !== "playing"} />
          {join}
          {shown.status === "waiting" && seated && (
            <section class="card scrap" aria-label="Invite">
              <InviteLink room={room.id} />
            </section>
          )}
          {ended && (
            <ResultCard game={game} match={match} state={shown}>
              <Button icon="replay" onClick={() => setReplaying(true)}>
                Replay
              </Button>
              <LinkButton icon="home" href="./" aria-label="Home" />
            </ResultCard>
          )}
        </div>
      )}
      {dialog === "menu" && <MenuDialog match={match} onClose={close} />}
      {dialog === "share" && <ShareDialog room={room} match={match} onClose={close} />}
    </RoomLayout>
  );
}
