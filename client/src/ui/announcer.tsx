import { signal } from "@preact/signals";

const LINES_KEPT = 6;
const lines = signal<readonly { readonly key: number; readonly text: string }[]>([]);

/** Have a screen reader say this, after whatever it is saying. */
export function announce(text: string): void {
  const said = lines.peek();
  lines.value = [...said.slice(1 - LINES_KEPT), { key: (said.at(-1)?.key ?? 0) + 1, text }];
}

/** Each line is a new element, so the same words twice are spoken twice. */
export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {lines.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
