import "./rules.css";
import type { ComponentChildren } from "preact";
import {
  BASE_HIT_POINTS,
  BASE_HITS,
  BOARDING_REACH,
  BOAT_SEATS,
  KINDS,
  type Kind,
  LAST_ROUND,
  QUIET_TURNS,
  WIN_POINTS,
  WIN_POINTS_PER_ROUND,
} from "../../../generated/wire";
import { RuleSection } from "../../../match/RuleSection";
import { GREEN } from "../../../pencil";
import { LinkButton } from "../../../ui";
import { Scribble, StaticSheet, StrokeMark, UnitFigure } from "../art";
import { area, smallMap, tree } from "../small-maps";

const STRIKE = smallMap([10, 4.5], { t1: [1, 3.3], T1: [8.7, 3.6], S1: [8.3, 0.9] }, [
  tree(5.4, 1.6),
]);
const MOVE = smallMap([10, 4.5], { t1: [1, 2.2], s1: [4, 2.2] }, [
  area("rock", 7, 1.2, 8.4, 0.9, 9, 2.2, 8.4, 3.4, 7.1, 3.2),
]);
const FERRY = smallMap([10, 4.5], { b1: [4.2, 1.3], t1: [2.3, 1.5], s1: [5, 3.4] }, [
  area("water", 3.2, 0, 7, 0, 6.8, 4.5, 3.4, 4.5),
  area("bridge", 2.8, 2.8, 7.4, 2.8, 7.4, 4.1, 2.8, 4.1),
]);

const KEYS = [
  ["Arrows, or U", "pick a unit"],
  ["M, S, B", "Move, Strike, Board"],
  ["Arrows", "aim by 3°, or 0.25° with Shift"],
  ["+ and −", "set the pull; else zoom"],
  ["Space", "hold, and let go on green"],
  ["Arrows, Enter", "pick the landing, Move here"],
  ["Escape", "cancel, go back, or skip"],
  ["W", "whole sheet"],
];

export function Rules() {
  return (
    <>
      <RuleSection title="Win">
        <p>
          Hit the other base {BASE_HITS} times, or destroy every soldier, tank and jet. A turn is
          one action by one unit.
        </p>
      </RuleSection>
      <LinkButton tone="green" icon="star" href="practice">
        Learn by doing, in a minute
      </LinkButton>
      <RuleSection title="Pull, and time it">
        <p>
          Tap a unit and choose Move or Strike. Press anywhere and pull away from your target, like
          a catapult: the longer the pull, the longer the stroke.
        </p>
        <p>
          Let go when the bead is on the green. Early or late loses range and wobbles. The green
          comes round again, so take your time. Let go inside the small ring to cancel.
        </p>
      </RuleSection>
      <RuleSection
        title="Strike"
        figure={
          <StaticSheet map={STRIKE} over={<Scribble at={[8.7, 3.6]} radius={0.45} />}>
            <StrokeMark from={[1, 3.3]} to={[8.3, 3.6]} side={0} />
            <StrokeMark from={[1, 3.3]} to={[4.7, 2.05]} side={0} />
          </StaticSheet>
        }
      >
        <p>
          A stroke destroys the first unit that it meets, even one of yours. Trees, rocks, ridges,
          ruins and boats stop it. Water does not.
        </p>
      </RuleSection>
      <RuleSection
        title="Move"
        figure={
          <StaticSheet map={MOVE}>
            <path d="M1 2.2H3.25M4.75 2.2H6.55" stroke={GREEN} stroke-width={0.5} opacity={0.55} />
            <StrokeMark from={[1, 2.2]} to={[7, 2.2]} />
          </StaticSheet>
        }
      >
        <p>
          A move draws a black streak. Stop anywhere on its green. Cover and water end the way, but
          a jet flies over everything.
        </p>
      </RuleSection>
      <RuleSection title="Bridges and boats" figure={<StaticSheet map={FERRY} />}>
        <p>
          A soldier or tank within {BOARDING_REACH} squares of a boat can board it. A boat carries{" "}
          {BOAT_SEATS}, who cannot fire or be hit. They leave by a Move to the shore.
        </p>
      </RuleSection>
      <RuleSection title="The army">
        <ReferenceTable head={["Unit", "Moves", "Fires", "Points"]}>
          {(Object.keys(KINDS) as Kind[]).map((kind) => (
            <tr key={kind}>
              <th scope="row">
                <svg class="inline" viewBox="-.85 -.75 1.7 1.4" aria-hidden="true">
                  <UnitFigure id={kind} kind={kind} side={0} at={[0, 0]} quarterTurns={0} />
                </svg>{" "}
                {kind}
              </th>
              <td>{KINDS[kind].moves}</td>
              <td>{KINDS[kind].fires || "never"}</td>
              <td>{KINDS[kind].points || "none"}</td>
            </tr>
          ))}
        </ReferenceTable>
        <p>
          A hit on the base earns {BASE_HIT_POINTS}, and a win {WIN_POINTS} + {WIN_POINTS_PER_ROUND}{" "}
          × the round. After {QUIET_TURNS} turns with no hit, the side with more left wins.
        </p>
      </RuleSection>
      <RuleSection title="The run">
        <p>
          Beat the bot and a sharper one follows, up to round {LAST_ROUND}. Your score carries on.
          Bank it to put it on the leaderboard; a defeat records it too.
        </p>
      </RuleSection>
      <RuleSection title="Keys">
        <ReferenceTable head={["Key", "Does"]}>
          {KEYS.map(([key, does]) => (
            <tr key={does}>
              <th scope="row">{key}</th>
              <td>{does}</td>
            </tr>
          ))}
        </ReferenceTable>
      </RuleSection>
    </>
  );
}

function ReferenceTable({ head, children }: { head: string[]; children: ComponentChildren }) {
  return (
    <table>
      <thead>
        <tr>
          {head.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
