import { LONGEST_NAME } from "../generated/wire";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, value, placeholder, onChange }: Props) {
  return (
    <label class="field">
      {label}
      <input
        value={value}
        placeholder={placeholder}
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
        enterkeyhint="done"
        onInput={({ currentTarget: input }) => {
          // `maxlength` counts UTF-16 units, and would allow only half as many emoji.
          const name = [...input.value].slice(0, LONGEST_NAME).join("");
          if (name !== input.value) input.value = name;
          onChange(name);
        }}
      />
    </label>
  );
}
