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
  WADING_REACH,
  WIN_POINTS,
  WIN_POINTS_PER_ROUND,
  WORST_RANGE_LOSS,
  WORST_WOBBLE_DEGREES,
} from "../../../generated/wire";
import { RuleSection } from "../../../match/RuleSection";
import { m } from "../../../messages";
import { ClockRules } from "../../../room/ClockRules";
import { LinkButton } from "../../../ui";
import { UnitIcon } from "../art";
import { COARSE_DEGREES, FINE_DEGREES } from "../input/keyboard";
import {
  BoatPicture,
  CoverPicture,
  JetPicture,
  MovePicture,
  PullPicture,
  StrikePicture,
  WinPicture,
} from "./RulePictures";

export function Rules() {
  const { learn, win, pull, strike, cover, move, jets, boats, army, quiet, small, run, keys } =
    m.punballRules;
  const points = { base: BASE_HIT_POINTS, win: WIN_POINTS, perRound: WIN_POINTS_PER_ROUND };
  return (
    <>
      <RuleSection title={win.title()} figure={<WinPicture />}>
        <p>{win.goal({ hits: BASE_HITS })}</p>
        <p>{win.turns()}</p>
      </RuleSection>
      <LinkButton tone="green" icon="star" href="practice">
        {learn()}
      </LinkButton>
      <RuleSection title={pull.title()} figure={<PullPicture />}>
        <p>{pull.aim()}</p>
        <p>{pull.timing({ loss: WORST_RANGE_LOSS, wobble: WORST_WOBBLE_DEGREES })}</p>
        <p>{pull.cancel()}</p>
      </RuleSection>
      <RuleSection title={strike.title()} figure={<StrikePicture />}>
        <p>{strike.hit()}</p>
        <p>{strike.friendlyFire()}</p>
      </RuleSection>
      <RuleSection title={cover.title()} figure={<CoverPicture />}>
        <p>{cover.what()}</p>
        <p>{cover.water()}</p>
      </RuleSection>
      <RuleSection title={move.title()} figure={<MovePicture />}>
        <p>{move.streak()}</p>
        <p>{move.path()}</p>
      </RuleSection>
      <RuleSection title={jets.title()} figure={<JetPicture />}>
        <p>{jets.text()}</p>
      </RuleSection>
      <RuleSection title={boats.title()} figure={<BoatPicture />}>
        <p>{boats.sail()}</p>
        <p>{boats.board({ reach: BOARDING_REACH, seats: BOAT_SEATS })}</p>
        <p>{boats.passengers({ reach: WADING_REACH })}</p>
      </RuleSection>
      <RuleSection title={army.title()}>
        <ArmyTable />
        <p>{army.score(points)}</p>
      </RuleSection>
      <RuleSection title={quiet.title()}>
        <p>{quiet.limit({ turns: QUIET_TURNS })}</p>
        <p>{quiet.count(points)}</p>
      </RuleSection>
      <RuleSection title={small.title()}>
        <p>{small.skirmish()}</p>
        <p>{small.limit()}</p>
        <p>{small.solo()}</p>
      </RuleSection>
      <RuleSection title={run.title()}>
        <p>{run.rounds({ last: LAST_ROUND })}</p>
        <p>{run.bank()}</p>
      </RuleSection>
      <ClockRules timeout={m.punballRules.timeoutRule()} />
      <RuleSection title={keys.title()}>
        <KeyTable />
      </RuleSection>
    </>
  );
}

function ArmyTable() {
  const { army } = m.punballRules;
  const figure = (value: number, zero = "") => (value ? m.common.number({ value }) : zero);
  return (
    <ReferenceTable head={[army.unit(), army.moves(), army.fires(), army.points()]}>
      {(Object.keys(KINDS) as Kind[]).map((kind) => (
        <tr key={kind}>
          <th scope="row">
            <UnitIcon id={kind} kind={kind} side={0} /> {army.kind({ kind })}
          </th>
          <td>{figure(KINDS[kind].moves)}</td>
          <td>{figure(KINDS[kind].fires, army.never())}</td>
          <td>{figure(KINDS[kind].points, army.none())}</td>
        </tr>
      ))}
    </ReferenceTable>
  );
}

const KEY_ROWS = [
  "pick",
  "again",
  "verb",
  "aim",
  "power",
  "release",
  "land",
  "back",
  "last",
  "whole",
] as const;

function KeyTable() {
  const { keys } = m.punballRules;
  return (
    <ReferenceTable head={[keys.key(), keys.does()]}>
      {KEY_ROWS.map((row) => (
        <tr key={row}>
          <th scope="row">{keys[row].key()}</th>
          <td>{keys[row].does({ coarse: COARSE_DEGREES, fine: FINE_DEGREES })}</td>
        </tr>
      ))}
    </ReferenceTable>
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
