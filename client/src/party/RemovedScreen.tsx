import { useEffect } from "preact/hooks";
import type { Party } from "../generated/wire";
import { m } from "../messages";
import { Button, LinkButton, Page } from "../ui";
import { holdParty } from "./records";
import { resign } from "./resign";
import { matchesUnderWay, playsIn } from "./standings";

interface Props {
  readonly code: string;
  readonly party: Party;
  readonly token: string;
  readonly onWatch: () => void;
}

/** Tells a player that the host has removed them, and frees their opponent. */
export function RemovedScreen({ code, party, token, onWatch }: Props) {
  const room = matchesUnderWay(party).find((match) => playsIn(match, party.you))?.room;
  useEffect(() => holdParty(code, { done: true }), []);
  useEffect(() => {
    if (room) resign(room, token);
  }, [room]);
  return (
    <Page title={m.party.removed.title()} class="party-page">
      <p>{m.party.removed.advice()}</p>
      <div class="buttons">
        <LinkButton tone="yellow" icon="home" href="./">
          {m.common.home()}
        </LinkButton>
        <Button icon="eye" onClick={onWatch}>
          {m.party.join.watch()}
        </Button>
      </div>
    </Page>
  );
}
