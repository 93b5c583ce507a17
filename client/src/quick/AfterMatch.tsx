import { m } from "../messages";
import { goBack, readEntry } from "../router";
import { Button, LinkButton } from "../ui";

/** A player's ways on from a quick match's result: another stranger, or whatever it interrupted. */
export function AfterMatch({ game }: { readonly game: string }) {
  const another = (
    <LinkButton tone="green" href={`quick/${game}`}>
      {m.quick.after.another()}
    </LinkButton>
  );
  if (!readEntry("interrupted")) return another;
  return (
    <div class="buttons keepsakes">
      {another}
      <Button icon="back" onClick={goBack}>
        {m.quick.after.back()}
      </Button>
    </div>
  );
}
