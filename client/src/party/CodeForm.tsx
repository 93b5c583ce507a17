import "./entrance.css";
import { useId, useState } from "preact/hooks";
import { PARTY_CODE_LENGTH } from "../generated/wire";
import { m } from "../messages";
import { navigate } from "../router";
import { Button, ErrorMessage, useAsyncAction } from "../ui";
import { viewParty } from "./api";
import { readCode } from "./code";
import { partyRecords } from "./records";

/** Room for a pasted message with the link in it. */
const LONGEST_TEXT = 1000;

/** Takes a code or a link, and opens its party. A wrong one is answered here, where it can be mended. */
export function CodeForm() {
  const [text, setText] = useState("");
  const [submitted, setSubmitted] = useState<string>();
  const { busy, error, perform } = useAsyncAction();
  const errorId = useId();
  const words = m.party.code;
  const shownError = submitted === text ? error : undefined;

  const submit = (event: Event) => {
    event.preventDefault();
    setSubmitted(text);
    perform(async () => {
      const code = readCode(text);
      if (!code) throw new Error(words.malformed({ length: PARTY_CODE_LENGTH }));
      if (!partyRecords.get(code)) await viewParty(code);
      navigate(`p/${code}`);
    });
  };

  return (
    <form class="code-form" noValidate onSubmit={submit}>
      <div class="named">
        <label class="field">
          {words.label()}
          <input
            value={text}
            maxLength={LONGEST_TEXT}
            translate={false}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={!!shownError}
            aria-describedby={errorId}
            onInput={({ currentTarget: { value } }) =>
              setText((value.includes("/") && readCode(value)) || value)
            }
          />
        </label>
        <Button type="submit" tone="yellow" class="big" disabled={busy}>
          {words.go()}
        </Button>
      </div>
      <div id={errorId}>
        <ErrorMessage>{shownError}</ErrorMessage>
      </div>
    </form>
  );
}
