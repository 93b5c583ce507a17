import "./banner.css";
import type { ComponentChildren } from "preact";
import type { Side, State } from "../generated/wire";
import { leaveFocus } from "../input";
import type { Game } from "../match/game-module";
import { shownNames } from "../match/names";
import { m, Name } from "../messages";
import { Button, fitText, Icon } from "../ui";
import type { Heading } from "./headings";

interface Props {
  readonly game: Game;
  readonly state: State;
  readonly heading: Heading;
  /** The side to call "You", where the player did not choose its name. */
  readonly you: Side | undefined;
  readonly caption: ComponentChildren;
  readonly watchers: number;
  readonly notice: ComponentChildren;
  readonly onMenu: () => void;
  readonly onShare: () => void;
  /** What is drawn over a side's name. */
  readonly bubble: (side: Side) => ComponentChildren;
  /** The clock, and the buttons that react and that show a turn again. */
  readonly children: ComponentChildren;
}

/**
 * The top of the room screen: whose turn it is, the names and tallies, and any notice. Its height
 * never changes, so a notice neither covers the game nor moves it.
 */
export function Banner(props: Props) {
  const { game, state, heading, watchers } = props;
  const names = shownNames(state);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a click from moving the focus
    <header class="banner" onMouseDown={leaveFocus}>
      <Button tone="bare" icon="menu" aria-label={m.room.menu.title()} onClick={props.onMenu} />
      <div class="headline" style={{ "--letters": heading.text.length }}>
        <h1
          key={heading.side}
          class={heading.side === undefined ? "shaded" : `shaded side-${heading.side}`}
        >
          <span ref={fitText}>{heading.markup}</span>
        </h1>
      </div>
      <div ref={fitText} class="tallies">
        {([0, 1] as const).map((side) => (
          <p key={side} class={`side-${side}`}>
            {side === props.you ? m.room.banner.you() : <Name>{names[side]}</Name>}{" "}
            <game.Tally state={state} side={side} />
            {props.bubble(side)}
          </p>
        ))}
        <p class="caption">
          <span ref={fitText}>{props.caption}</span>
          {watchers > 0 && <Watchers count={watchers} />}
        </p>
        {props.notice}
      </div>
      {props.children}
      <Button tone="bare" icon="share" aria-label={m.room.share.title()} onClick={props.onShare} />
    </header>
  );
}

export function Watchers({ count }: { readonly count: number }) {
  const label = m.room.banner.watchers({ count });
  return (
    <span class="watchers" title={label}>
      <Icon name="eye" />
      <span aria-hidden="true">{m.common.number({ value: count })}</span>
      <span class="unseen">{label}</span>
    </span>
  );
}
