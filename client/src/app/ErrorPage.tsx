import { Hand } from "../pencil";
import { Ball } from "../pencil/CrumpledBall";
import { LinkButton } from "../ui";
import { Page } from "../ui/Page";

const FLIGHT = new Hand("lost").curve([
  [-3, 0.5],
  [-2.2, -1.1],
  [-1.2, -0.9],
  [-0.6, -0.35],
]);

export function Lost({ title, children }: { readonly title: string; readonly children: string }) {
  return (
    <Page title={title} class="lost">
      <svg viewBox="-3.2 -1 4.4 1.8" aria-hidden="true">
        <path d={FLIGHT} />
        <Ball side={0} seed="lost" />
      </svg>
      <p>{children}</p>
      <LinkButton tone="yellow" href="./">
        Start a new game
      </LinkButton>
    </Page>
  );
}
