import { useState } from "preact/hooks";
import type { PunballState } from "../../../generated/wire";
import type { ResultDetailsProps } from "../../../match/game-module";
import { actOrThrow } from "../../../match/match";
import { m } from "../../../messages";
import { EndingDialog } from "../../../room/EndingDialog";
import { Button, ErrorMessage, useAsyncAction } from "../../../ui";
import { retirement } from "./retirement";

/** The ways on from a won round: bank, continue, or end the run as its winner. */
export function RunActions({ match, state }: ResultDetailsProps<PunballState>) {
  const { busy, error, perform } = useAsyncAction();
  const [retiring, setRetiring] = useState(false);
  const unbanked = state.run !== undefined && state.banked !== state.scores[0];
  // One of these may be waiting from before a reload, or from the menu.
  const disabled = busy || match.waiting.value.some((action) => action.do !== "name");
  const ending = retirement(state);

  const bank = () => actOrThrow(match, { do: "bank" });
  // A run that is left in mid-round is never recorded, so continuing banks first. Both are queued
  // at once, since a player who is offline may leave before the bank is answered.
  const playOn = () => Promise.all([unbanked && bank(), actOrThrow(match, { do: "continue" })]);

  return (
    <>
      <ErrorMessage>{error}</ErrorMessage>
      <div class="buttons run-actions">
        {state.run && (
          <Button
            tone="green"
            class="big"
            disabled={disabled || !unbanked}
            onClick={() => perform(bank)}
          >
            {m.run.bank()}
          </Button>
        )}
        <Button tone="yellow" class="big" disabled={disabled} onClick={() => perform(playOn)}>
          {m.run.continue()}
        </Button>
        <Button
          icon="flag"
          aria-label={ending.label}
          disabled={disabled}
          onClick={() => setRetiring(true)}
        />
      </div>
      {retiring && (
        <EndingDialog
          match={match}
          ending={ending}
          onClose={() => setRetiring(false)}
          onRefused={(message) => perform(() => Promise.reject(new Error(message)))}
        />
      )}
    </>
  );
}
