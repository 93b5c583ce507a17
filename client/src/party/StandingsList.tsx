import "./standings.css";
import type { Party } from "../generated/wire";
import { m, Name } from "../messages";
import { useSlidingRows } from "./layout";
import type { Standing } from "./standings";

interface Props {
  readonly party: Party;
  readonly rows: readonly Standing[];
}

/** Rows of the standings. One whose place changes slides there. */
export function StandingsList({ party, rows }: Props) {
  const words = m.party.standings;
  const list = useSlidingRows<HTMLOListElement>(rows.map(({ id }) => id).join());
  return (
    <ol ref={list} class="standings">
      {rows.map(({ id, name, place, points }, index) => (
        <li
          key={id}
          value={place}
          class={id === party.you ? "shaded" : undefined}
          aria-current={id === party.you || undefined}
          data-after-gap={place > (rows[index - 1]?.place ?? place) + 1 || undefined}
          data-leading={(place <= 2 && points > 0) || undefined}
        >
          <span class="place">{m.common.number({ value: place })}</span> <Name>{name}</Name>{" "}
          <span key={points} class="points" aria-hidden="true">
            {m.common.number({ value: points })}
          </span>
          <span class="unseen">{words.points({ points })}</span>
        </li>
      ))}
    </ol>
  );
}
