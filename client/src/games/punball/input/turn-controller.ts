/**
 * The stages of a player's turn, for pointer and keyboard alike: select a unit, choose a verb,
 * pull, release, and land after a move.
 */

import { batch, computed, signal } from "@preact/signals";
import {
  type Action,
  type Grade,
  KINDS,
  type MapFile,
  type PunballState,
  type Verb,
} from "../../../generated/wire";
import { ORIGIN, type Point, quarterTurned } from "../../../geometry/points";
import { ExpiringValue } from "../../../lib/expiring-value";
import { type Match, refusalToShow } from "../../../match/match";
import type { Playback } from "../../../match/playback";
import { isTurnOf } from "../../../match/state";
import { m } from "../../../messages";
import { vibrate } from "../../../sound/audio";
import { play } from "../../../sound/sounds";
import { announce } from "../../../ui";
import type { CameraController } from "../camera/camera-controller";
import { berthsFor } from "../rules/boarding";
import { grade, tooShort } from "../rules/gesture";
import { farthestGreen, nearestGreen } from "../rules/landing";
import { sameAgain } from "../rules/steps";
import { canDo, range } from "../rules/units";
import { taught } from "../storage";
import { AIM_REPEAT_MS } from "./remote-pull";

const NOTE_MS = 5000;
const GRADE_MS = 1100;

export interface Pull {
  /** When it was pressed, as an event's `timeStamp`. */
  readonly since: number;
  /** Where on the stage it was pressed. Undefined for the keyboard. */
  readonly origin?: Point;
  /** The pull so far, in pixels and in the screen's axes. */
  readonly by: Point;
}

export class TurnController {
  readonly selected = signal<string | undefined>(undefined);
  readonly verb = signal<Verb | undefined>(undefined);
  readonly pull = signal<Pull | undefined>(undefined);
  /** How far along the streak the unit would land. A ghost of the unit is drawn there. */
  readonly landing = signal(0);
  /** A refusal, or why nothing happened. It goes after a few seconds, or when anything else does. */
  readonly note = new ExpiringValue<string>(NOTE_MS);
  readonly lastGrade = new ExpiringValue<{ readonly grade: Grade; readonly at: Point }>(GRADE_MS);

  readonly unit = computed(() => this.state.value.units[this.selected.value ?? ""]);
  /** This page plays the side to move, in the state that is on the screen. */
  readonly hasTurn = computed(() => isTurnOf(this.match.sides.value, this.state.value));
  /** It has the turn, is up to date, and is waiting for no answer and no animation. */
  readonly canAct = computed(() => {
    const { ready, pending } = this.match;
    return this.hasTurn.value && ready.value && !pending.value && !this.playback.playing.value;
  });
  readonly streak = computed(() => (this.hasTurn.value ? this.state.value.streak : undefined));
  /** The boats that the selected unit might board. */
  readonly berths = computed(() => {
    const unit = this.unit.value;
    return unit ? berthsFor(unit, this.state.value, this.map) : [];
  });
  readonly boat = computed(() => this.berths.value.find(({ obstacle }) => !obstacle)?.id);
  /** What `again` would choose, while it is on offer. */
  readonly lastUsed = computed(() => {
    const state = this.state.value;
    if (!this.canAct.value || state.streak) return undefined;
    return sameAgain(this.playback.steps.value, state, state.turn);
  });
  /** Changes whenever the game moves on, though not for a new name. */
  readonly position = computed(() => {
    const { turn, status, units, streak, round, quiet, bases } = this.state.value;
    return JSON.stringify([turn, status, round, streak, units, quiet, bases]);
  });

  private repeatingAim?: ReturnType<typeof setInterval>;

  constructor(
    private readonly match: Match<PunballState>,
    private readonly map: MapFile,
    private readonly playback: Playback<PunballState>,
    private readonly cameraController: CameraController,
  ) {}

  get state() {
    return this.playback.state;
  }

  /** Clears the selection whenever the game moves on, until the returned function is called. */
  start(): () => void {
    const stop = this.position.subscribe(() => this.reset());
    return () => {
      stop();
      this.cancel();
    };
  }

  select(id: string | undefined, verb?: Verb): void {
    if (!this.canAct.value || this.streak.value) return;
    this.cancel();
    batch(() => {
      this.selected.value = id;
      this.verb.value = verb;
      this.note.clear();
    });
    if (id) play("tap");
    this.frameSelection();
  }

  /** Select the unit that this side used last. */
  again(): void {
    const choice = this.lastUsed.value;
    if (choice) this.select(choice.id, choice.verb);
  }

  can(verb: Verb): boolean {
    const unit = this.unit.value;
    return !!unit && canDo(unit, verb);
  }

  choose(verb: Verb | undefined): void {
    if (!this.canAct.value || (verb && !this.can(verb))) return;
    this.cancel();
    this.note.clear();
    this.verb.value = verb;
    play("tap");
    this.frameSelection();
  }

  /** Undo the last choice: the pull, else the verb, else the unit. */
  back(): void {
    if (this.pull.value) this.cancel();
    else if (this.verb.value) this.choose(undefined);
    else this.select(undefined);
  }

  /** Begins a pull, and returns whether it could. */
  press(since: number, by: Point, origin?: Point): boolean {
    const [id, verb] = [this.selected.value, this.verb.value];
    if (!id || !verb || !this.canAct.value || this.pull.value) return false;
    this.cameraController.freeze(true);
    this.note.clear();
    this.pull.value = { since, origin, by: ORIGIN };
    this.match.press(id, verb);
    if (!tooShort(by)) this.aim(by);
    this.repeatingAim = setInterval(() => this.aim(this.pull.value?.by ?? ORIGIN), AIM_REPEAT_MS);
    return true;
  }

  aim(by: Point): void {
    if (!this.pull.value) return;
    this.pull.value = { ...this.pull.value, by };
    this.match.aim(this.inSheetAxes(by));
  }

  release(by: Point, time: number): void {
    const [pull, unit, id, verb] = [this.pull, this.unit, this.selected, this.verb];
    if (!pull.value || !unit.value) return;
    if (tooShort(by) || !this.canAct.value) {
      this.cancel();
      this.notify(m.punball.note.noTurnSpent());
      return;
    }
    const hold_ms = Math.max(Math.round(time - pull.value.since), 0);
    const graded = grade(hold_ms, this.state.value.options.timing);
    this.lastGrade.show({ grade: graded, at: unit.value.at });
    vibrate(graded === "perfect" ? 18 : 8);
    this.endPull();
    this.send({ do: `${verb.value}`, unit: id.value, pull: this.inSheetAxes(by), hold_ms });
  }

  /** Cancel the pull, and keep the unit and the verb. */
  cancel(): void {
    if (!this.pull.peek()) return;
    this.endPull();
    this.match.cancel();
  }

  board(): void {
    const [unit, boat] = [this.selected.value, this.boat.value];
    if (boat && this.canAct.value && !this.pull.value) this.send({ do: "board", unit, boat });
  }

  /** Put the ghost on the green, as near as it can be to this distance along the streak. */
  placeGhost(wanted: number): void {
    const streak = this.streak.value;
    if (!streak || this.match.pending.value) return;
    this.note.clear();
    this.landing.value = nearestGreen(streak, wanted);
  }

  land(): void {
    if (this.streak.value && this.canAct.value) {
      this.send({ do: "land", distance: this.landing.value });
    }
  }

  notify(text: string): void {
    this.note.show(text);
    announce(text);
  }

  private async send<A extends Action>(action: A): Promise<void> {
    this.note.clear();
    taught.value = true;
    const refusal = refusalToShow(await this.match.act(action));
    // A round that has ended meanwhile explains itself.
    if (!refusal || this.match.state.value.status !== "playing") return;
    this.lastGrade.clear();
    play("refused");
    this.notify(refusal);
  }

  private endPull(): void {
    clearInterval(this.repeatingAim);
    this.pull.value = undefined;
    this.cameraController.freeze(false);
  }

  private inSheetAxes(by: Point): Point {
    return quarterTurned(by, -this.cameraController.quarterTurns.value);
  }

  private reset(): void {
    const streak = this.streak.value;
    this.cancel();
    batch(() => {
      this.selected.value = this.verb.value = undefined;
      this.note.clear();
      this.landing.value = streak ? farthestGreen(streak) : 0;
    });
  }

  /** Zoom to the unit, with the whole of its range in view. */
  private frameSelection(): void {
    const [unit, verb] = [this.unit.value, this.verb.value];
    if (!unit) {
      this.cameraController.look();
      return;
    }
    const { moves, fires } = KINDS[unit.kind];
    const reach = verb ? range(unit.kind, verb) : Math.max(moves, unit.aboard ? 0 : fires);
    this.cameraController.look({ centre: unit.at, radius: reach + 0.6 });
  }
}
