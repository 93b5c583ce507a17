import { useEffect, useState } from "preact/hooks";
import type { State } from "../generated/wire";
import { readEntry, writeEntry } from "../router";
import { forgetInvite, type Invite } from "../storage/invites";
import { useAsyncAction } from "../ui";
import { join } from "./join";

export interface Invitation {
  /** Whether the seat is on offer, or was declined for now. Undefined if there is none to offer. */
  readonly stage?: "offered" | "declined";
  readonly busy: boolean;
  /** Why the last try failed. The next may work. */
  readonly error?: string;
  accept(): void;
  /** Watch instead. The invite is kept. */
  decline(): void;
  reconsider(): void;
}

/** The course of an invite in one tab, until it gives a seat or proves useless. */
export function useInvitation(invite: Invite | undefined, state: State | undefined): Invitation {
  const [declined, setDeclined] = useState(() => readEntry("declined") === true);
  const { busy, error, perform } = useAsyncAction();
  const accept = () => invite && perform(() => join(invite.room));
  const choose = (declined: boolean) => {
    writeEntry({ declined });
    setDeclined(declined);
  };

  // Someone has the seat. If this browser asked for it, only asking again will show who.
  const taken = !!invite && !!state && state.status !== "waiting";
  const [tried, setTried] = useState(false);
  useEffect(() => {
    if (!taken || busy || tried) return;
    if (invite.asked) {
      setTried(true);
      choose(false);
      accept();
    } else {
      forgetInvite(invite.room);
    }
  }, [taken, busy]);

  const offered = invite && (!taken || invite.asked);
  return {
    stage: offered ? (declined ? "declined" : "offered") : undefined,
    busy,
    error,
    accept,
    decline: () => choose(true),
    reconsider: () => choose(false),
  };
}
