import { m } from "../messages";
import { LinkButton, lazy } from "../ui";
import { currentParty } from "./records";

const HeldRow = lazy(async () => (await import("./HeldRow")).HeldRow);

/** Home's link to the page where a party is joined or made. */
export function PartyEntry() {
  return (
    <LinkButton icon="flag" href="party" class="party-entry">
      {m.partyEntry.label()}
    </LinkButton>
  );
}

/** A way back to the latest party that this browser is in or hosts. */
export function BackToParty() {
  const held = currentParty();
  return held ? <HeldRow key={held.code} held={held} /> : null;
}
