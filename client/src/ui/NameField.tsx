import { LONGEST_NAME } from "../generated/wire";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, value, onChange }: Props) {
  return (
    <label class="field">
      {label}
      <input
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
    </label>
  );
}

/** The server counts code points. `maxlength` counts UTF-16 units, so would allow fewer emoji. */
export function truncateName(name: string): string {
  return [...name].slice(0, LONGEST_NAME).join("");
}
