/** What stands in for a sheet that is slow to open, or cannot be opened. */

import "./pages.css";
import type { ComponentChildren } from "preact";
import { ApiError } from "../../../api/http";
import { m } from "../../../messages";
import { Button, LinkButton, Page, pageTitle, useSustained, useTitle } from "../../../ui";

const SLOW_MS = 400;

interface ProblemProps {
  readonly title: string;
  readonly why: string;
  /** The ways on. Home follows them. */
  readonly children?: ComponentChildren;
}

export function Problem({ title, why, children }: ProblemProps) {
  return (
    <Page title={title} class="solo-page">
      <p role="alert">{why}</p>
      <div class="buttons">
        {children}
        <LinkButton icon="home" href="./">
          {m.common.home()}
        </LinkButton>
      </div>
    </Page>
  );
}

interface OpeningProps {
  readonly trouble?: string;
  /** The trouble will not pass without a reload. */
  readonly stuck?: boolean;
}

export function Opening({ trouble, stuck }: OpeningProps) {
  if (!trouble) return <Waiting />;
  return (
    <Problem title={m.solo.problem.title()} why={trouble}>
      <Button tone="yellow" icon="replay" onClick={() => location.reload()}>
        {stuck ? m.common.reload() : m.common.tryAgain()}
      </Button>
    </Problem>
  );
}

function Waiting() {
  const words = m.solo.problem.opening();
  useTitle(pageTitle(words));
  return (
    <main class="entrance squared" aria-busy="true">
      <h1 class={useSustained(true, SLOW_MS) ? undefined : "unseen"}>{words}</h1>
    </main>
  );
}

/** Whether the server has said that there is no such map. */
export function isNotFound(error: Error | undefined): error is ApiError {
  return error instanceof ApiError && error.status === 404;
}
