import { signal } from "@preact/signals";

const MESSAGES_KEPT = 6;
const messages = signal<readonly { readonly key: number; readonly text: string }[]>([]);

/** Have a screen reader say this, after whatever it is saying. */
export function announce(text: string): void {
  const said = messages.peek();
  messages.value = [...said.slice(1 - MESSAGES_KEPT), { key: (said.at(-1)?.key ?? 0) + 1, text }];
}

/** The live region for `announce`. Each message is a new element, so a repeat is spoken too. */
export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {messages.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
