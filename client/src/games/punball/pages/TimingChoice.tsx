import type { Timing } from "../../../generated/wire";
import { m } from "../../../messages";
import { Choice } from "../../../ui";

const TIMINGS: readonly Timing[] = ["classic", "relaxed", "off"];

interface Props {
  readonly value: Timing;
  readonly onChange: (timing: Timing) => void;
}

/** The choice of timing, and a line on what the chosen one means. */
export function TimingChoice({ value, onChange }: Props) {
  const words = m.punballSetUp;
  return (
    <div>
      <Choice<Timing>
        legend={words.timing.legend()}
        options={TIMINGS.map((each) => [each, words.timing[each]()])}
        value={value}
        onChange={onChange}
      />
      <p>{words.timingHelp[value]()}</p>
    </div>
  );
}
