import { useEffect } from "preact/hooks";
import { whenVisible } from "../lib/when-visible";
import { m } from "../messages";
import { forgetUndelivered, undeliveredActions } from "../storage/actions";
import type { SeatKey } from "../storage/seats";

/**
 * Reports an action of this seat's that was refused after a wait. Of several it names the first,
 * which the rest followed from. The refusal stays stored until a visible tab has shown it.
 */
export function useUndelivered(seat: SeatKey | undefined, show: (text: string) => void): void {
  const [first] = seat ? undeliveredActions(seat) : [];
  useEffect(() => {
    if (!seat || !first?.refusal) return;
    const { code, message } = first.refusal;
    const why = code === "stale" ? m.seats.movedOn() : message;
    return whenVisible(() => {
      show(m.seats.undelivered({ action: first.action.do, why }));
      forgetUndelivered(seat);
    });
  }, [first]);
}
