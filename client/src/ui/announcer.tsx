import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

const MESSAGES_KEPT = 6;
const messages = signal<readonly { readonly key: number; readonly text: string }[]>([]);

/** Have a screen reader say this, after whatever it is saying. */
export function announce(text: string): void {
  messages.value = [...messages.peek().slice(1 - MESSAGES_KEPT), { key: nextKey(), text }];
}

function nextKey(): number {
  return (messages.peek().at(-1)?.key ?? 0) + 1;
}

/** The live region for `announce`. Each message is a new element, so a repeat is spoken too. */
export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite">
      <Messages from={0} />
    </div>
  );
}

/** A modal dialog hides the page's live region from screen readers, so it needs one of its own. */
export function DialogAnnouncer() {
  const [from] = useState(nextKey);
  return (
    <div class="unseen" aria-live="polite">
      <Messages from={from} />
    </div>
  );
}

function Messages({ from }: { readonly from: number }) {
  return messages.value.map(({ key, text }) => key >= from && <p key={key}>{text}</p>);
}
