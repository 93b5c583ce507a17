import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { getSiteInfo } from "../api/routes";
import { publicUrl } from "../lib/site-url";
import { useAsyncValue } from "../ui";
import { canPush } from "./browser-push";
import { NudgeDialog } from "./NudgeDialog";
import { Nudge } from "./nudge";
import { offer, type RoomProps } from "./offer";
import { SeatNotices } from "./seat-notices";
import { TroubleDialog } from "./TroubleDialog";

export function OfferProvider({ room: { id, seat, token }, state, title }: RoomProps) {
  const site = useAsyncValue(getSiteInfo, []).value;
  const theirTurn = state.status === "playing" && state.turn !== seat?.side;

  const notices = useMemo(() => {
    const key = canPush() && site?.push_key;
    return key && seat && token ? new SeatNotices(seat, token, key) : undefined;
  }, [site, seat, token]);
  const nudge = useMemo(() => {
    if (!site || !theirTurn) return undefined;
    return new Nudge(title, publicUrl(site, `r/${id}`));
  }, [site, theirTurn, id, title]);

  useLayoutEffect(() => {
    offer.value = { notices, nudge };
    return () => {
      offer.value = undefined;
    };
  }, [notices, nudge]);

  useEffect(() => {
    const look = () => document.hidden || notices?.onShown();
    look();
    notices?.renew();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [notices]);

  if (nudge?.shown.value) return <NudgeDialog nudge={nudge} />;
  return notices?.trouble.value ? <TroubleDialog notices={notices} nudge={nudge} /> : null;
}
