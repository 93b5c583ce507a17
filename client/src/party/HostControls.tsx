import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { HostCommand } from "../generated/wire";
import { m } from "../messages";
import { Button, Dialog, ErrorMessage, useAsyncAction } from "../ui";
import { commandParty } from "./api";
import { PlayersDialog } from "./PlayersDialog";
import type { PartyProps } from "./props";
import type { Phase } from "./standings";

const NEXT_COMMANDS: Partial<Record<Phase, "start" | "pause" | "resume">> = {
  waiting: "start",
  playing: "pause",
  paused: "resume",
};

interface Props extends Omit<PartyProps, "game"> {
  readonly phase: Phase;
  readonly token: string;
  /** Show their title, where they might be taken for the controls of a match. */
  readonly titled?: boolean;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function HostControls({ feed, party, phase, token, titled, children }: Props) {
  const [dialog, setDialog] = useState<"players" | "end">();
  const { busy, error, perform } = useAsyncAction();
  const [close, words] = [() => setDialog(undefined), m.party.host];
  const command = async (fields: Omit<HostCommand, "token">) => {
    await commandParty(feed.code, { token, ...fields });
    await feed.refresh();
  };
  const end = () => {
    close();
    perform(() => command({ do: "end" }));
  };

  const next = NEXT_COMMANDS[phase];
  const isTooFew = phase === "waiting" && party.entrants.length < 2;
  return (
    <section class="party-controls" aria-label={words.title()}>
      {titled && <h3>{words.title()}</h3>}
      <div class="buttons">
        {next && (
          // Not `disabled` while busy, which would drop the focus between Pause and Resume.
          <Button
            tone={next === "pause" ? undefined : "yellow"}
            icon={next === "pause" ? "pause" : "play"}
            class={next === "start" ? "party-start" : undefined}
            disabled={isTooFew}
            aria-busy={busy}
            onClick={() => perform(() => command({ do: next }))}
          >
            {isTooFew ? words.tooFew() : words[next]()}
          </Button>
        )}
        {next && next !== "start" && (
          <Button icon="flag" onClick={() => setDialog("end")}>
            {words.end.label()}
          </Button>
        )}
        <Button icon="pencil" onClick={() => setDialog("players")}>
          {m.party.players.title()}
        </Button>
        {children}
      </div>
      <ErrorMessage>{error}</ErrorMessage>
      {dialog === "players" && <PlayersDialog party={party} command={command} onClose={close} />}
      {dialog === "end" && next && (
        <Dialog title={words.end.question()} onClose={close}>
          <p>{words.end.consequence()}</p>
          <div class="buttons">
            <Button onClick={close}>{words.end.decline()}</Button>
            <Button tone="red" icon="flag" onClick={end}>
              {words.end.confirm()}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
