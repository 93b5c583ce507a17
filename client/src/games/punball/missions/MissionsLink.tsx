import "../../../room/stars.css";
import { m } from "../../../messages";
import { Icon, LinkButton } from "../../../ui";
import { starsEarned } from "./progress";

/** The way to the book from Home, with the stars earned in it. */
export function MissionsLink() {
  const count = starsEarned();
  return (
    <LinkButton href="missions" icon={count ? undefined : "flag"}>
      {m.soloShort.missions()}{" "}
      {count > 0 && (
        <span class="stars small" role="img" aria-label={m.soloShort.starsEarned({ count })}>
          <span class="earned">
            <Icon name="star" />
          </span>
          {m.common.number({ value: count })}
        </span>
      )}
    </LinkButton>
  );
}
