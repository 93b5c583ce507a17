import "./party.css";
import "./entrance.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { getSiteInfo } from "../api/routes";
import { GAMES } from "../games/registry";
import { USUAL_PARTY_MINUTES } from "../generated/wire";
import { publicUrl } from "../lib/site-url";
import { m, withGameNames } from "../messages";
import { navigate, readEntry, writeEntry } from "../router";
import {
  Button,
  Choice,
  ErrorMessage,
  LoopbackWarning,
  Page,
  useAsyncAction,
  useAsyncValue,
} from "../ui";
import { createParty } from "./api";
import { CodeForm } from "./CodeForm";
import { BackToParty } from "./PartyEntry";
import { holdParty } from "./records";

const MINUTES = [5, 10, 15, 30, 45];

/** What has been chosen so far. The history entry keeps it, for a reload and for Back. */
interface Draft {
  readonly game: string;
  readonly minutes: number;
  readonly names: "own" | "madeUp";
}

/** The page `party`. */
export function NewPartyPage() {
  return (
    <Page title={m.party.title()} class="party-page">
      <BackToParty />
      <div class="party-doors">
        <section class="scrap">
          <h2>{m.party.code.title()}</h2>
          <CodeForm />
        </section>
        <section class="scrap">
          <h2>{m.party.make.title()}</h2>
          <HostForm />
        </section>
      </div>
    </Page>
  );
}

function HostForm() {
  const [firstGame = ""] = GAMES.keys();
  const [draft, setDraft] = useState<Draft>(
    () => readEntry("newParty") ?? { game: firstGame, minutes: USUAL_PARTY_MINUTES, names: "own" },
  );
  useLayoutEffect(() => writeEntry({ newParty: draft }), [draft]);
  const { busy, error, perform } = useAsyncAction();
  const site = useAsyncValue(getSiteInfo, []).value;
  const words = m.party.make;

  const submit = (event: Event) => {
    event.preventDefault();
    perform(async () => {
      const { game, minutes, names } = draft;
      const { code, token } = await createParty({
        game,
        minutes,
        made_up_names: names === "madeUp",
      });
      holdParty(code, { hostToken: token });
      navigate(`p/${code}`);
    });
  };

  return (
    <form onSubmit={submit}>
      <p class="small">{words.about()}</p>
      <Choice
        legend={words.game()}
        options={[...GAMES].map(([name, game]) => [name, withGameNames(game.title)])}
        value={draft.game}
        onChange={(game) => setDraft({ ...draft, game })}
      />
      <Choice
        legend={words.minutes()}
        options={MINUTES.map((value) => [value, m.common.number({ value })])}
        value={draft.minutes}
        onChange={(minutes) => setDraft({ ...draft, minutes })}
      />
      <Choice<Draft["names"]>
        legend={words.names()}
        options={[
          ["own", words.own()],
          ["madeUp", words.madeUp()],
        ]}
        value={draft.names}
        onChange={(names) => setDraft({ ...draft, names })}
      />
      <ErrorMessage>{error}</ErrorMessage>
      <Button type="submit" tone="green" icon="flag" class="big" disabled={busy}>
        {words.submit()}
      </Button>
      {/* Said now, since the host's token would stay behind at this address. */}
      {site && <LoopbackWarning link={publicUrl(site, "party")} small />}
    </form>
  );
}
