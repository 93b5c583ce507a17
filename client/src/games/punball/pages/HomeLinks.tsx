/** Punball's additions to its card on the home page. Practice is a big button until it is done. */

import "./home-links.css";
import { m } from "../../../messages";
import { LinkButton } from "../../../ui";
import { MissionsLink } from "../solo";
import { practised } from "../storage";

export function HomeButtons() {
  return (
    <div class="more-ways">
      <MissionsLink />
      <LinkButton icon="pencil" href="editor">
        {m.punball.card.draw()}
      </LinkButton>
    </div>
  );
}

export function HomeLinks() {
  return (
    <>
      <a href="leaderboard">{m.punball.card.leaderboard()}</a>
      {practised.value && <a href="practice">{m.punball.card.practice()}</a>}
    </>
  );
}

export function HomeFooter() {
  if (practised.value) return null;
  return (
    <LinkButton tone="green" icon="star" href="practice">
      {m.punball.card.learn()}
    </LinkButton>
  );
}
