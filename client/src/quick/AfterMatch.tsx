import { m } from "../messages";
import { goBack, readEntry } from "../router";
import { Button, LinkButton } from "../ui";

/** A player's ways on from a quick match's result: another stranger, or whatever it interrupted. */
export function AfterMatch({ game }: { readonly game: string }) {
  return (
    <div class="buttons keepsakes">
      <LinkButton tone="green" href={`quick/${game}`}>
        {m.quick.after.another()}
      </LinkButton>
      {readEntry("interrupted") && (
        <Button icon="back" onClick={goBack}>
          {m.quick.after.back()}
        </Button>
      )}
    </div>
  );
}
