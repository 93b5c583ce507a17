import "./sign.css";
import { useEffect, useRef } from "preact/hooks";
import { leaveFocus } from "../input";
import { m } from "../messages";
import { currentVisit } from "../router";
import { announce, Button, useSustained } from "../ui";
import { handsBusy } from "./hands";
import { isWaitingPage, useMatchOpening } from "./open-match";
import { currentSearch } from "./record";
import { type Status, StatusMark, searchStatus, stopWords } from "./SearchStatus";
import { OLD_NEWS_MS } from "./searcher";
import { searcher } from "./this-tab";

/** How long the sign says that another game has stopped the search. */
const STOPPED_MS = 5000;

/** A strip above every page, while a search goes on. The page moves down, so nothing is hidden. */
export function SearchSign() {
  const { ticket, found } = currentSearch() ?? {};
  useMatchOpening(searcher.isOwner.value ? found : undefined);
  useExpiry(found?.late === "cancelled", OLD_NEWS_MS, () => searcher.finish());
  useExpiry(searcher.stopped.value === "otherGame", STOPPED_MS, forgetStop);
  useEffect(() => {
    const stop = searcher.stopped.value;
    if (stop) announce(stopWords(stop));
  }, [searcher.stopped.value]);

  // The search's own page says all this itself.
  const { path } = currentVisit.value;
  const searchPage = `quick/${ticket?.game}`;
  const onOwnPage = ticket ? path === searchPage : isWaitingPage(path);
  const latest = onOwnPage ? undefined : (searchStatus() ?? stoppedStatus());

  // Its coming or going moves the page, so that waits until nothing is held.
  const shown = useRef(latest);
  if (!!latest === !!shown.current || !handsBusy.value) shown.current = latest;
  if (!shown.current) return null;
  const { kind, words, buttons } = shown.current;
  return (
    <aside class={`search-sign ${kind}`} aria-label={m.quickShort.title()} onMouseDown={leaveFocus}>
      <StatusMark kind={kind} />
      {kind === "searching" ? <a href={searchPage}>{words}</a> : <p>{words}</p>}
      {buttons}
    </aside>
  );
}

function forgetStop(): void {
  searcher.stopped.value = undefined;
}

function stoppedStatus(): Status | undefined {
  const stop = searcher.stopped.value;
  if (!stop || stop === "cancelled") return undefined;
  const buttons = <Button icon="close" aria-label={m.common.close()} onClick={forgetStop} />;
  return { kind: "stopped", words: stopWords(stop), buttons };
}

function useExpiry(condition: boolean, ms: number, expire: () => void): void {
  const expired = useSustained(condition, ms);
  useEffect(() => {
    if (expired) expire();
  }, [expired]);
}
