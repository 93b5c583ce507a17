import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  readonly legend: string;
  readonly options: readonly (readonly [value: T, label: ComponentChildren])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** A group of radio buttons. The chosen one is drawn with a ring around it. */
export function Choice<T extends string | number>({ legend, options, value, onChange }: Props<T>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}
