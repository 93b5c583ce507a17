import "./held-row.css";
import { m } from "../messages";
import { navigate } from "../router";
import { Button, LinkButton } from "../ui";
import { usePartyFeed } from "./feed";
import { useActivity } from "./hooks";
import { type HeldParty, holdParty } from "./records";
import { matchesUnderWay, playsIn } from "./standings";

/** A link back to a party, which says when a match is waiting there. */
export function HeldRow({ held }: { readonly held: HeldParty }) {
  const feed = usePartyFeed(held.code, held.entrant ? "player" : "screen");
  useActivity(feed, "playing");
  const party = feed.party.value;
  const own = party && matchesUnderWay(party).find((match) => playsIn(match, held.entrant));
  const words = m.partyHeld;
  const plain = party?.status === "over" ? words.podium() : words.back();
  const href = `p/${held.code}`;
  // A host who plays too would otherwise come to the big screen, while their clock runs.
  const play = (event: Event) => {
    event.preventDefault();
    navigate(href, { entry: { partyRole: "player" } });
  };
  return (
    <div class="held-party">
      <LinkButton tone={own ? "yellow" : "green"} icon="flag" href={href} onClick={own && play}>
        <span aria-live="polite">{own ? (own.final ? words.final() : words.match()) : plain}</span>
        <small translate={false}>{held.code}</small>
      </LinkButton>
      <Button
        tone="bare"
        icon="close"
        aria-label={words.hide()}
        onClick={() => holdParty(held.code, { done: true })}
      />
    </div>
  );
}
