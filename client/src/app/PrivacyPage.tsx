import "./privacy.css";
import {
  DAILY_SHEET_DAYS,
  PARTY_HOURS,
  ROOM_LIFE_DAYS,
  SHARED_MAP_DAYS,
  UNPLAYED_ROOM_HOURS,
} from "../generated/wire";
import { m } from "../messages";
import { Icon, type IconName, Page } from "../ui";

/** What is stored about a player, for how long, who sees it, and how to have it removed. */
export function PrivacyPage() {
  const words = m.privacy;
  return (
    <Page title={m.common.privacy()} class="privacy">
      <p class="summary">{words.summary()}</p>
      <section>
        <h2>{words.server.title()}</h2>
        <p>{words.server.host()}</p>
        <ul class="stored">
          <Stored
            icon="pencil"
            words={{ ...words.games, what: () => words.games.what({ hours: UNPLAYED_ROOM_HOURS }) }}
            kept={words.games.kept({ days: ROOM_LIFE_DAYS })}
          />
          <Stored icon="star" words={words.leaderboard} kept={words.leaderboard.kept()} />
          <Stored icon="smile" words={words.parties} kept={words.hours({ hours: PARTY_HOURS })} />
          <Stored icon="picture" words={words.maps} kept={words.days({ days: SHARED_MAP_DAYS })} />
          <Stored
            icon="flag"
            words={words.daily}
            kept={words.daily.kept({ days: DAILY_SHEET_DAYS })}
          />
          <Stored icon="share" words={words.notices} kept={words.notices.kept()} />
          <Stored icon="home" words={words.address} kept={words.address.kept()} />
        </ul>
      </section>
      <section>
        <h2>{words.browser.title()}</h2>
        <ul class="stored">
          <Stored icon="lock" words={words.seats} kept={words.browser.kept()} />
          <Stored icon="tick" words={words.records} kept={words.browser.kept()} />
        </ul>
      </section>
      <section class="scrap removal">
        <h2>{words.removal.title()}</h2>
        <p>{words.removal.server()}</p>
        <p>{words.removal.browser()}</p>
      </section>
    </Page>
  );
}

interface StoredProps {
  readonly icon: IconName;
  readonly words: Readonly<Record<"title" | "what" | "who", () => string>>;
  readonly kept: string;
}

function Stored({ icon, words, kept }: StoredProps) {
  return (
    <li>
      <h3>
        <Icon name={icon} />
        {words.title()}
      </h3>
      <p>{words.what()}</p>
      <dl>
        <dt>{m.privacy.keptFor()}</dt>
        <dd>
          <span class="shaded">{kept}</span>
        </dd>
        <dt>{m.privacy.seenBy()}</dt>
        <dd>{words.who()}</dd>
      </dl>
    </li>
  );
}
