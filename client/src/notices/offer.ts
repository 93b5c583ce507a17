import { signal } from "@preact/signals";
import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Nudge } from "./nudge";
import type { SeatNotices } from "./seat-notices";

export interface RoomProps {
  readonly room: RoomConnection;
  readonly state: State;
  /** The game's title. */
  readonly title: string;
}

export interface Offer {
  /** Absent where push cannot work. */
  readonly notices?: SeatNotices;
  /** Present only during the friend's turn. */
  readonly nudge?: Nudge;
}

/** What the room on the screen offers. `TurnNotices` sets it, for buttons anywhere in that room. */
export const offer = signal<Offer | undefined>(undefined);
