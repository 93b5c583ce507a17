import "./party.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import { siteUrl } from "../lib/site-url";
import { m } from "../messages";
import { currentVisit, readEntry, writeEntry } from "../router";
import { ErrorMessage, ErrorPage, Page, useSustained } from "../ui";
import { CodeForm } from "./CodeForm";
import { readCode } from "./code";
import { type PartyFeed, type Role, usePartyFeed } from "./feed";
import { JoinScreen } from "./JoinScreen";
import { PlayerFlow } from "./PlayerFlow";
import { RemovedScreen } from "./RemovedScreen";
import { partyRecords } from "./records";
import { ScreenFlow } from "./ScreenFlow";

const SLOW_MS = 1500;

/** The page `p/CODE`. `address` is its path, with whatever a chat app has added. */
export function PartyPage({ address }: { readonly address: string }) {
  const code = readCode(address) ?? readCode(address.slice(address.indexOf("/") + 1));
  useLayoutEffect(() => {
    if (code) writeEntry({}, siteUrl(`p/${code}`));
  }, [code]);
  return code ? <OpenParty code={code} /> : <NoSuchParty />;
}

function OpenParty({ code }: { readonly code: string }) {
  const held = partyRecords.get(code);
  // Each tab has its own role, so a host can keep the big screen in one and play in another.
  const [role, setRole] = useState(
    () => readEntry<Role>("partyRole") ?? (held?.hostToken ? "screen" : "player"),
  );
  // Closing a layer returns to an entry that may have the role from before.
  useLayoutEffect(() => writeEntry({ partyRole: role }), [role, currentVisit.value.layers.length]);
  const feed = usePartyFeed(code, role);
  const [party, error] = [feed.party.value, feed.error.value];
  const [watch, play] = [() => setRole("screen"), () => setRole("player")];

  if (error?.reason === "no_such_party") return <NoSuchParty code={code} />;
  if (role === "player" && held?.token && party?.removed) {
    return <RemovedScreen code={code} party={party} token={held.token} onWatch={watch} />;
  }
  if (!party) return <Opening feed={feed} />;
  const game = GAMES.get(party.game);
  if (!game) return <Outdated />;
  const shared = { feed, party, game };
  if (role === "screen") return <ScreenFlow {...shared} onPlay={play} />;
  if (held?.token && party.you !== undefined) {
    return <PlayerFlow {...shared} held={held} token={held.token} onWatch={watch} />;
  }
  return <JoinScreen {...shared} onWatch={watch} />;
}

function NoSuchParty({ code }: { readonly code?: string }) {
  const words = m.party.noSuch;
  return (
    <Page title={words.title()} class="party-page">
      <p>{code ? words.advice({ code }) : words.badLink()}</p>
      <CodeForm />
    </Page>
  );
}

function Opening({ feed }: { readonly feed: PartyFeed }) {
  const error = feed.error.value;
  if (!useSustained(true, SLOW_MS) && !error) return <main class="page squared" aria-busy />;
  return (
    <Page title={m.party.opening()} class="party-page">
      <ErrorMessage>{error?.message}</ErrorMessage>
      {error?.transient && <p>{m.party.stillTrying()}</p>}
    </Page>
  );
}

function Outdated() {
  return (
    <ErrorPage title={m.seats.failure.outdated()} offerReload>
      {m.seats.failure.outdatedAdvice()}
    </ErrorPage>
  );
}
