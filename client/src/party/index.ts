/** Parties, as the rest of the page sees them. Only Home's link is in the first load. */

import { lazy } from "../ui";

export { BackToParty, PartyEntry } from "./PartyEntry";

export const NewPartyPage = lazy(async () => (await import("./NewPartyPage")).NewPartyPage);
export const PartyPage = lazy(async () => (await import("./PartyPage")).PartyPage);
