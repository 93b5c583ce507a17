/** The parts of a room that only a game between two devices needs. */

import { lazy } from "../ui";
import { ReloadButton } from "./ReloadButton";

const nothing = () => null;
const reactions = () => import("./Reactions");

export const TurnClock = lazy(async () => (await import("./TurnClock")).TurnClock, ReloadButton);
export const ClockChoice = lazy(async () => (await import("./ClockChoice")).ClockChoice);
export const ClockTerms = lazy(async () => (await import("./ClockTerms")).ClockTerms);
export const InvitationClock = lazy(
  async () => (await import("./InvitationClock")).InvitationClock,
  nothing,
);
export const ReactButton = lazy(async () => (await import("./ReactButton")).ReactButton, nothing);
export const ReactionBubble = lazy(async () => (await reactions()).ReactionBubble, nothing);
export const MuteReactions = lazy(async () => (await reactions()).MuteReactions, nothing);
