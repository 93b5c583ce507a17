import { STALLED_MS } from "../generated/wire";
import { RuleSection } from "../match/RuleSection";
import { m } from "../messages";

/** For a game's rules page. `timeout` says what that game does when a turn runs out. */
export function ClockRules({ timeout }: { readonly timeout: string }) {
  const words = m.clock.rules;
  return (
    <RuleSection title={words.title()}>
      <p>
        {words.clock()} {timeout} {words.losing()}
      </p>
      <p>{words.leaving({ minutes: STALLED_MS / 60_000 })}</p>
    </RuleSection>
  );
}
