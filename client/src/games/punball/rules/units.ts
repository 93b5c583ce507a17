/** What each unit can do. */

import { KINDS, type Kind, type PunballState, type Unit, type Verb } from "../../../generated/wire";

/** Whether to offer this verb. A boat cannot fire, and nor can a passenger. */
export function canDo(unit: Unit, verb: Verb): boolean {
  return verb === "move" || (!unit.aboard && KINDS[unit.kind].fires > 0);
}

/** The length of a perfect stroke at full power, in squares. */
export function range(kind: Kind, verb: Verb): number {
  return verb === "move" ? KINDS[kind].moves : KINDS[kind].fires;
}

/** The kinds of the units aboard a boat. */
export function passengersOf(units: PunballState["units"], boat: string): Kind[] {
  return Object.values(units).flatMap((unit) => (unit.aboard === boat ? [unit.kind] : []));
}
