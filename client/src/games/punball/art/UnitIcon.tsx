import { KINDS } from "../../../generated/wire";
import { ORIGIN } from "../../../geometry/points";
import { Scribble } from "./marks";
import { UnitFigure, type UnitFigureProps } from "./unit";

interface Props extends Omit<UnitFigureProps, "at" | "quarterTurns"> {
  /** Scribble it out. */
  readonly lost?: boolean;
}

/** One unit as a picture of its own, for a list or a button. Every kind nearly fills it. */
export function UnitIcon({ lost, ...unit }: Props) {
  const half = KINDS[unit.kind].radius + 0.08;
  return (
    <svg class="unit-icon" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
      <g opacity={lost ? 0.35 : 1}>
        <UnitFigure {...unit} at={ORIGIN} quarterTurns={0} />
      </g>
      {lost && (
        <g transform={`scale(${half / 1.3})`}>
          <Scribble at={ORIGIN} radius={0.9} />
        </g>
      )}
    </svg>
  );
}
