import "./status.css";
import type { ComponentChildren } from "preact";
import type { ApiError } from "../api/http";
import { m } from "../messages";
import { Button, Icon } from "../ui";
import { declineMatch, openMatch } from "./open-match";
import { currentSearch, type Found } from "./record";
import type { Stop } from "./searcher";
import { searcher } from "./this-tab";

/** The search in a line, with its buttons. */
export interface Status {
  readonly kind: "searching" | "trouble" | "found" | "late" | "stopped";
  readonly words: string;
  readonly buttons: ComponentChildren;
}

/** Undefined unless a search is under way, or has a match to open. Reads signals. */
export function searchStatus(): Status | undefined {
  const { ticket, found } = currentSearch() ?? {};
  if (found) return foundStatus(found);
  if (!ticket) return undefined;
  const buttons = (
    <Button key="cancel" onClick={() => searcher.stop("cancelled")}>
      {m.quick.cancel()}
    </Button>
  );
  if (!searcher.trouble.value)
    return { kind: "searching", words: m.quick.status.searching(), buttons };
  const words = m.quick.status[troubleOf(searcher.trouble.value)]();
  return { kind: "trouble", words, buttons };
}

function troubleOf({ status }: ApiError) {
  if (status) return "busy";
  return navigator.onLine ? "unanswered" : "offline";
}

export function stopWords(stop: Stop): string {
  return typeof stop === "string" ? m.quick.stopped[stop]() : stop.message;
}

/** The button that opens the match lies where Cancel was, so a stray tap gives nothing up. */
function foundStatus(found: Found): Status {
  const { late } = found;
  const buttons = (
    <>
      {late === "cancelled" && (
        <Button onClick={() => declineMatch(found)}>{m.quick.resign()}</Button>
      )}
      {late === "away" && (
        <Button icon="close" aria-label={m.common.close()} onClick={() => searcher.finish()} />
      )}
      <Button key="open" tone="yellow" onClick={() => openMatch(found)}>
        {late === "away" ? m.quick.see() : m.quick.play()}
      </Button>
    </>
  );
  return { kind: late ? "late" : "found", words: m.quick.status[late ?? "found"](), buttons };
}

export function StatusMark({ kind }: Pick<Status, "kind">) {
  if (kind === "searching")
    return (
      <span class="search-mark">
        <Icon name="pencil" />
      </span>
    );
  return kind === "found" ? <Icon name="tick" /> : null;
}
