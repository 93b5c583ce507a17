import "./stars.css";
import { tabulate } from "../lib/lists";
import { MOST_STARS } from "../match/challenge";
import { m } from "../messages";
import { Icon } from "../ui";

/** Three stars in outline, the first `count` of them coloured in. */
export function Stars({ count }: { readonly count: number }) {
  return (
    <span class="stars" role="img" aria-label={m.soloShort.stars({ count })}>
      {tabulate(MOST_STARS, (index) => (
        <span key={index} class={index < count ? "earned" : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
