/** Punball's additions to its card on the home page. Practice is a big button until it is done. */

import { LinkButton } from "../../../ui";
import { practised } from "../storage";

export function HomeLinks() {
  return (
    <>
      <a href="leaderboard">Leaderboard</a>
      {practised.value && <a href="practice">Practice</a>}
    </>
  );
}

export function HomeFooter() {
  if (practised.value) return null;
  return (
    <LinkButton tone="green" icon="star" href="practice">
      New here? Learn in a minute
    </LinkButton>
  );
}
