import { m } from "../messages";
import { Button, fitText, useSustained } from "../ui";
import { Bell } from "./Bell";
import type { Offer } from "./offer";

/** A switch that is done within this time shows no "One moment". */
const SLOW_MS = 400;

export function OfferButton({ notices, nudge, beside }: Offer & { readonly beside?: boolean }) {
  const slow = useSustained(!!notices?.busy.value, SLOW_MS);
  const place = beside ? "notice-button beside" : "notice-button";
  if (!notices) {
    return nudge ? (
      <Button icon="share" class={place} onClick={nudge.share}>
        <span ref={fitText}>{m.notices.nudge.button()}</span>
      </Button>
    ) : null;
  }
  const [{ isOn }, words] = [notices, m.notices.button];
  return (
    <Button
      tone={isOn ? "green" : undefined}
      class={place}
      title={isOn ? words.onHint() : undefined}
      aria-disabled={slow}
      onClick={notices.toggle}
    >
      <Bell ringing={isOn} />
      <span ref={fitText}>{slow ? words.busy() : isOn ? words.on() : words.ask()}</span>
    </Button>
  );
}
