/** Copying a link, and knowing which one the clipboard holds. */

import { signal } from "@preact/signals";

/** What this page last copied, for as long as nothing else can have been copied since. */
export const copiedText = signal<string | undefined>(undefined);

for (const type of ["copy", "cut", "blur"]) {
  addEventListener(type, () => {
    copiedText.value = undefined;
  });
}

/** Copies a field's text, and returns whether that worked. The text is left selected. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  const text = field.value;
  field.select();
  // The clipboard API is missing over plain HTTP, and may be refused. `execCommand` works then.
  const byCommand = document.execCommand("copy");
  const written = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const copied = byCommand || ((await written) ?? false);
  copiedText.value = copied ? text : undefined;
  return copied;
}
