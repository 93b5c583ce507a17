/** Delivers waiting actions for the seats that have no room open in this tab. */

import { effect, signal } from "@preact/signals";
import { waitingActions } from "../storage/actions";
import { type Seat, seats } from "../storage/seats";
import { HAND_OVER_MS } from "./pending-actions";
import { RoomConnection } from "./room-connection";

/** The tokens of the seats that are open on the screen, whose own connections deliver for them. */
const attended = signal<readonly string[]>([]);

/** Tell the courier to leave a seat alone, until the returned function is called. */
export function attend(token: string): () => void {
  attended.value = [...attended.peek(), token];
  return () => {
    attended.value = attended.peek().filter((other) => other !== token);
  };
}

/** Returns a function that ends the delivery. */
function deliver({ room, token }: Seat): () => void {
  let connection: RoomConnection | undefined;
  const timeout = setTimeout(() => {
    connection = new RoomConnection(room, token, { stored: "seat" });
  }, HAND_OVER_MS);
  return () => {
    clearTimeout(timeout);
    connection?.close();
  };
}

/** Call once. From then on, each such seat has a connection for as long as it has actions waiting. */
export function startCourier(): void {
  const deliveries = new Map<string, () => void>();
  effect(() => {
    const due = seats().filter(
      (seat) => waitingActions(seat).length && !attended.value.includes(seat.token),
    );
    for (const [token, end] of deliveries) {
      if (due.some((seat) => seat.token === token)) continue;
      deliveries.delete(token);
      end();
    }
    for (const seat of due) {
      if (!deliveries.has(seat.token)) deliveries.set(seat.token, deliver(seat));
    }
  });
}
