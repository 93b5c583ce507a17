import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RoomConnection } from "../connection/room-connection";
import type { State } from "../generated/wire";
import type { Match } from "../match/match";
import { Recap } from "../match/recap";

const tabIsHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  tabIsHidden.value = document.hidden;
});

export function useRecap(room: RoomConnection, match: Match<State>): Recap<State> {
  const recap = useMemo(() => new Recap(match, room, tabIsHidden), [match, room]);
  useLayoutEffect(() => recap.start(), [recap]);
  return recap;
}
