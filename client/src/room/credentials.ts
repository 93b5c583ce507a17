/** Which token or invite a tab uses in a room: its link's, its history's, or a stored one. */

import { useLayoutEffect, useState } from "preact/hooks";
import { readEntry, writeEntry } from "../router";
import { heldInvite, type Invite, keepInvite } from "../storage/invites";
import { seats } from "../storage/seats";
import { readSecrets } from "./links";

/** What a tab came for. It is kept in the tab's history entry, so a reload finds the same seat. */
interface Claim {
  /** The tokens to try before any stored seat, in order. */
  readonly tokens: readonly string[];
  /** The invite that a host's private link carried. */
  readonly hostInvite?: string;
  /** It came by an invite link, so it is offered the guest's seat even if the host's is held. */
  readonly invited?: boolean;
}

export interface Credentials {
  readonly token?: string;
  readonly hostInvite?: string;
  /** The invite that this tab may join with. There is none while it has a token. */
  readonly invite?: Invite;
  /** The tab came by an invite link. */
  readonly invited: boolean;
  /** The server has refused a token that this tab tried. */
  readonly refused: boolean;
  /** The server has refused `token`, so try the next, or watch. */
  refuseToken(): void;
}

/** Take the secrets out of the address, where they could be copied by mistake, and keep them. */
function readClaim(room: string): Claim {
  const { tokens, invite } = readSecrets(location.hash);
  let claim: Claim = { tokens, hostInvite: invite };
  if (!tokens.length && invite) {
    keepInvite(room, invite);
    claim = { tokens, invited: true };
  } else if (!tokens.length) {
    // The first release keeps a lone `token` in the entry.
    claim = readEntry("claim") ?? { tokens: [readEntry<string>("token") ?? []].flat() };
  }
  writeEntry({ claim }, location.pathname + location.search);
  return claim;
}

/** Follows the store: if another tab takes a seat, a tab that was watching uses it too. */
export function useCredentials(room: string): Credentials {
  const [claim, setClaim] = useState(() => readClaim(room));
  const [refused, setRefused] = useState<readonly string[]>([]);
  const [invite, held] = [heldInvite(room), seats(room)];
  const guests = held.filter(({ side }) => side === 1);
  const usable = claim.invited ? [...guests, ...(invite ? [] : held)] : held;
  const token = [...claim.tokens, ...usable.map((seat) => seat.token)].find(
    (each) => !refused.includes(each),
  );

  // Keep to this seat, even if the browser holds both and another tab opens the other.
  useLayoutEffect(() => {
    if (!token || claim.tokens.includes(token)) return;
    const kept = { tokens: [token], invited: claim.invited };
    writeEntry({ claim: kept });
    setClaim(kept);
  }, [token]);

  return {
    token,
    hostInvite: token && claim.tokens.includes(token) ? claim.hostInvite : undefined,
    invite: token ? undefined : invite,
    invited: !!claim.invited,
    refused: refused.length > 0,
    refuseToken: () => token && setRefused([...refused, token]),
  };
}
