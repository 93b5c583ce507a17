import "./roll.css";
import { m, Name } from "../messages";
import { useFittedText } from "./layout";
import type { PartyProps } from "./props";

/** Who has joined, in the order that they came. */
export function Roll({ party: { entrants, you }, game }: Omit<PartyProps, "feed">) {
  const list = useFittedText<HTMLUListElement>(entrants.map(({ name }) => name).join());
  return (
    <section class="party-roll">
      <h2 aria-live="polite">{m.party.roll.count({ count: entrants.length })}</h2>
      {entrants.length === 0 && (
        <figure>
          <figcaption>{m.party.roll.empty()}</figcaption>
          <game.HomePicture />
        </figure>
      )}
      <ul ref={list}>
        {entrants.map(({ id, name }) => (
          <li key={id} class={id === you ? "shaded" : undefined}>
            <Name>{name}</Name>
          </li>
        ))}
      </ul>
    </section>
  );
}
