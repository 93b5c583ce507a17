/** The two choices that Home offers beside its buttons. */

import "./choices.css";
import type { ChoiceProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { Choice } from "../../../ui";
import { type Length, withDefaults } from "../rules/options";
import { strengthName, WEAKEST_FIRST } from "./strengths";

const LENGTHS: readonly Length[] = ["skirmish", "battle"];

export function LengthChoice({ options, onChange }: ChoiceProps) {
  const words = m.punball.length;
  return (
    <div class="lengths">
      <Choice<Length>
        legend={words.legend()}
        options={LENGTHS.map((length) => [length, words[length]()])}
        value={withDefaults(options).length}
        onChange={(length) => onChange({ ...options, length })}
      />
    </div>
  );
}

/** The bot's strength, in the room of one button. A battle has none: its bot grows with the run. */
export function StrengthMenu({ options, onChange }: ChoiceProps) {
  const { length, strength } = withDefaults(options);
  if (length !== "skirmish") return null;
  return (
    <select
      class="button strengths"
      aria-label={m.punball.strength.legend()}
      value={strength}
      onChange={({ currentTarget }) => onChange({ ...options, strength: currentTarget.value })}
    >
      {WEAKEST_FIRST.map((each) => (
        <option key={each} value={each}>
          {strengthName(each)}
        </option>
      ))}
    </select>
  );
}
