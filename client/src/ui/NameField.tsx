import type { Ref } from "preact";
import { useId } from "preact/hooks";
import { LONGEST_NAME } from "../generated/wire";
import { ErrorMessage } from "./ErrorMessage";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly error?: string;
  readonly inputRef?: Ref<HTMLInputElement>;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, value, error, inputRef, onChange }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        ref={inputRef}
        aria-invalid={!!error}
        value={value}
        dir="auto"
        translate={false}
        autocomplete="nickname"
        spellcheck={false}
        enterkeyhint="done"
        onInput={({ currentTarget: input }) => {
          const name = truncateName(input.value);
          if (name !== input.value) input.value = name;
          onChange(name);
        }}
      />
      <ErrorMessage>{error}</ErrorMessage>
    </div>
  );
}

/** The server counts code points. `maxlength` counts UTF-16 units, so would allow fewer emoji. */
export function truncateName(name: string): string {
  return [...name].slice(0, LONGEST_NAME).join("");
}
