import { computed, signal } from "@preact/signals";
import { FULL_PULL, type MapFile } from "../../../generated/wire";
import { bearing, fromBearing, minus } from "../../../geometry/points";
import { clamp, modulo } from "../../../lib/numbers";
import { otherSide } from "../../../match/state";
import { m } from "../../../messages";
import { announce } from "../../../ui";
import type { CameraController } from "../camera/camera-controller";
import { powerPercent } from "../rules/gesture";
import type { TurnController } from "./turn-controller";

const PULL_STEP = FULL_PULL / 10;
const ANNOUNCE_AFTER_MS = 400;

/**
 * The pull that Space would release. Each unit keeps its own direction through a round, so a miss
 * can be corrected. The power starts at full whenever a verb is chosen.
 */
export class KeyboardAim {
  /** Where the stroke will go, clockwise from the top of the screen. */
  readonly degrees = computed(() => {
    const { selected, state } = this.turnController;
    const { turn } = state.value;
    const advance = bearing(minus(this.map.bases[otherSide(turn)], this.map.bases[turn]));
    const turned = this.turnedBy.value[selected.value ?? ""] ?? 0;
    return modulo(
      Math.round(advance) + turned + 90 * this.cameraController.quarterTurns.value,
      360,
    );
  });
  readonly pull = computed(() => fromBearing(this.degrees.value + 180, this.pixels.value));

  /** By unit: how many degrees its aim is turned from the way to the other side's base. */
  private readonly turnedBy = signal<Readonly<Record<string, number>>>({});
  private readonly pixels = signal<number>(FULL_PULL);
  private announcing?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly turnController: TurnController,
    private readonly cameraController: CameraController,
    private readonly map: MapFile,
  ) {}

  /** Runs until the returned function is called. */
  start(): () => void {
    const { selected, verb, state } = this.turnController;
    const stops = [
      computed(() => `${selected.value} ${verb.value}`).subscribe(() => {
        clearTimeout(this.announcing);
        this.pixels.value = FULL_PULL;
      }),
      computed(() => state.value.status).subscribe(() => {
        this.turnedBy.value = {};
      }),
    ];
    return () => {
      clearTimeout(this.announcing);
      for (const stop of stops) stop();
    };
  }

  turn(degrees: number): void {
    const [id = "", turnedBy] = [this.turnController.selected.value, this.turnedBy.value];
    this.turnedBy.value = { ...turnedBy, [id]: (turnedBy[id] ?? 0) + degrees };
    this.report();
  }

  /** Raises the power by one step, or with -1 lowers it. */
  stepPower(sign: number): void {
    this.pixels.value = clamp(this.pixels.value + sign * PULL_STEP, 2 * PULL_STEP, FULL_PULL);
    this.report();
  }

  private report(): void {
    const pull = this.pull.value;
    if (!this.turnController.pull.value?.origin) this.turnController.aim(pull);
    clearTimeout(this.announcing);
    const words = m.punball.pull.bearing({
      degrees: this.degrees.value,
      power: powerPercent(pull),
    });
    this.announcing = setTimeout(announce, ANNOUNCE_AFTER_MS, words);
  }
}
