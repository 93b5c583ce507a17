import "./party-entry.css";
import { m } from "../messages";
import { lazy } from "../ui";
import { currentParty } from "./records";

const HeldRow = lazy(async () => (await import("./HeldRow")).HeldRow);

/** Home's link to the page where a party is joined or made. */
export function PartyEntry() {
  return (
    <a href="party" class="scrap party-entry">
      {/* A podium under bunting. */}
      <svg class="icon" viewBox="0 0 64 48" aria-hidden="true">
        <path fill="var(--blue-wash)" d="M7 45l.4-11 16.6-.4V45zM5 5l3 9 6-6zM39 10l5 8 4-9z" />
        <path fill="var(--red-wash)" d="M40 45v-8l17 .4-.3 7.6zM17 9l4 9 5-8zM51 8l6 6 2-9z" />
        <path fill="var(--yellow-wash)" d="M24 45l.3-19 16-.4L40 45zM28 10l4.5 8 4.5-8z" />
        <path d="M1 3Q32 18 63 3M3 45.3l58-.4M30 33l2.6-2.5-.2 10" />
      </svg>
      <span>
        <u>{m.partyEntry.label()}</u> <small>{m.partyEntry.about()}</small>
      </span>
    </a>
  );
}

/** A way back to the latest party that this browser is in or hosts. */
export function BackToParty() {
  const held = currentParty();
  return held ? <HeldRow key={held.code} held={held} /> : null;
}
