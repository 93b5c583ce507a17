import { m } from "../messages";
import { useSustained } from "../ui";
import type { PartyFeed } from "./feed";

const BRIEF_MS = 2000;

/** Says that what is on the screen may be out of date. */
export function Trouble({ feed }: { readonly feed: PartyFeed }) {
  const lasting = useSustained(!!feed.error.value, BRIEF_MS);
  return (
    <div class="party-trouble" role="status">
      {lasting && <p class="note">{m.party.trouble()}</p>}
    </div>
  );
}
