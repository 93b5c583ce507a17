import type { Party } from "../generated/wire";
import { m } from "../messages";
import { useFittedText } from "./layout";
import { StandingsList } from "./StandingsList";
import { standings } from "./standings";

/** More rows than this could not be read from the back of a room. Each phone shows its own place. */
const MOST_ROWS = 32;
const MOST_IN_ONE_COLUMN = 12;

interface Props {
  readonly party: Party;
  /** How many places are shown elsewhere. */
  readonly after?: number;
}

/** The top of the standings, fitted to the big screen. */
export function Leaders({ party, after = 0 }: Props) {
  const rows = standings(party).slice(after, MOST_ROWS);
  const columns = rows.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const box = useFittedText<HTMLDivElement>(`${rows.length}`);
  const [count, words] = [party.entrants.length, m.party.standings];
  return (
    <section class="party-standings" style={{ "--columns": columns }}>
      <h2>
        {words.title()}{" "}
        <small>{count > MOST_ROWS ? words.top({ shown: MOST_ROWS, count }) : words.rule()}</small>
      </h2>
      <div ref={box} style={{ "--rows": Math.ceil(rows.length / columns) }}>
        <StandingsList party={party} rows={rows} />
      </div>
    </section>
  );
}
