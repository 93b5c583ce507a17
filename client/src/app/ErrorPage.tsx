import "./error-page.css";
import { CrumpledBall, SketchPen } from "../pencil";
import { LinkButton, Page } from "../ui";

const FLIGHT = new SketchPen("lost").curve([
  [-3, 0.5],
  [-2.2, -1.1],
  [-1.2, -0.9],
  [-0.6, -0.35],
]);

export function ErrorPage({
  title,
  children,
}: {
  readonly title: string;
  readonly children: string;
}) {
  return (
    <Page title={title} class="error-page">
      <svg viewBox="-3.2 -1 4.4 1.8" aria-hidden="true">
        <path d={FLIGHT} />
        <CrumpledBall side={0} seed="lost" />
      </svg>
      <p>{children}</p>
      <LinkButton tone="yellow" href="./">
        Start a new game
      </LinkButton>
    </Page>
  );
}
