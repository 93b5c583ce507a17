import { m } from "../messages";
import { Choice } from "../ui";
import { spanWords } from "./clock-face";

const DAY = 86_400;
/** The seconds for a turn that an invitation offers. */
const CLOCKS = [30, 120, DAY, 3 * DAY];

interface Props {
  /** Undefined for no clock. */
  readonly value: number | undefined;
  readonly onChange: (clock: number | undefined) => void;
}

export function ClockChoice({ value, onChange }: Props) {
  const words = m.clock.choice;
  return (
    <div>
      <Choice
        legend={words.legend()}
        options={[[0, words.none()], ...CLOCKS.map((each) => [each, spanWords(each)] as const)]}
        value={value ?? 0}
        onChange={(clock) => onChange(clock || undefined)}
      />
      <p class="small">{value ? m.clock.rule() : words.noneAbout()}</p>
    </div>
  );
}
