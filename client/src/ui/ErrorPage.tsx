import { m } from "../messages";
import { CrumpledBall, SketchPen } from "../pencil";
import { Button, LinkButton } from "./Button";
import { Page } from "./Page";

const FLIGHT = new SketchPen("lost").curve([
  [-3, 0.5],
  [-2.2, -1.1],
  [-1.2, -0.9],
  [-0.6, -0.35],
]);

interface Props {
  readonly title: string;
  /** Loading the page again may mend it. */
  readonly offerReload?: boolean;
  readonly children: string;
}

export function ErrorPage({ title, offerReload, children }: Props) {
  return (
    <Page title={title} class="error-page">
      <svg viewBox="-3.2 -1 4.4 1.8" aria-hidden="true">
        <path d={FLIGHT} />
        <CrumpledBall side={0} seed="lost" />
      </svg>
      <p>{children}</p>
      {offerReload ? (
        <Button tone="yellow" icon="replay" onClick={() => location.reload()}>
          {m.common.reload()}
        </Button>
      ) : (
        <LinkButton tone="yellow" href="./">
          {m.site.startNewGame()}
        </LinkButton>
      )}
    </Page>
  );
}
