/** Punball's additions to its card on the home page. Practice is a big button until it is done. */

import { m } from "../../../messages";
import { LinkButton } from "../../../ui";
import { practised } from "../storage";

export function HomeLinks() {
  return (
    <>
      <a href="leaderboard">{m.run.board.title()}</a>
      {practised.value && <a href="practice">{m.punballSetUp.practice()}</a>}
    </>
  );
}

export function HomeFooter() {
  if (practised.value) return null;
  return (
    <LinkButton tone="green" icon="star" href="practice">
      {m.punballSetUp.learn()}
    </LinkButton>
  );
}
