import { useEffect, useState } from "preact/hooks";
import { whenVisible } from "../lib/when-visible";
import { m } from "../messages";
import { forgetUndelivered, undeliveredActions } from "../storage/actions";
import type { SeatKey } from "../storage/seats";

/**
 * Words for an action of this seat's that was refused after a wait. Of several it
 * names the first, which the rest followed from. The report stays stored until a tab shows it.
 */
export function useUndelivered(seat: SeatKey | undefined): string | undefined {
  const [report, setReport] = useState<string>();
  const [first] = seat ? undeliveredActions(seat) : [];
  useEffect(() => {
    if (!seat || !first?.refusal) return;
    const { code, message } = first.refusal;
    const why = code === "stale" ? m.seats.movedOn() : message;
    return whenVisible(() => {
      setReport(m.seats.undelivered({ action: first.action.do, why }));
      forgetUndelivered(seat);
    });
  }, [first]);
  return report;
}
