import { useEffect } from "preact/hooks";
import { m } from "../messages";
import { Button, LinkButton, Page } from "../ui";
import { type HeldParty, holdParty } from "./records";
import { resign } from "./resign";

interface Props {
  readonly held: HeldParty;
  readonly onWatch: () => void;
}

/** Tells a player that the host has removed them, and frees their opponent. */
export function RemovedScreen({ held: { code, room, token }, onWatch }: Props) {
  useEffect(() => {
    holdParty(code, { done: true });
    if (room && token) resign(room, token).then(() => holdParty(code, { room: undefined }));
  }, []);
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
