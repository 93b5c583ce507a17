/** Telling the player that a match is found, and taking them to it. */

import { useEffect, useState } from "preact/hooks";
import { m } from "../messages";
import { currentVisit, navigate } from "../router";
import { vibrate } from "../sound/audio";
import { play } from "../sound/sounds";
import { sendLater } from "../storage/actions";
import { announce, pageTitle, useSustained } from "../ui";
import { handsBusy, shield } from "./hands";
import type { Found } from "./record";
import { searcher } from "./this-tab";

/** How long the news shows before the match opens: on the search's own page, and anywhere else. */
const NOTICE_MS = { waiting: 700, elsewhere: 2000 };
const BUZZ_MS = 120;

export function isWaitingPage(path: string): boolean {
  return path.startsWith("quick/");
}

/** Back from the match leads to whatever it interrupted, but never to the search's own page. */
export function openMatch({ room }: Found): void {
  const { path } = currentVisit.peek();
  const replace = isWaitingPage(path);
  searcher.finish();
  navigate(`r/${room}`, { replace, entry: { interrupted: !replace && path !== "" } });
}

/** Resign a match that came too late, so that the stranger need not wait for the clock. */
export function declineMatch(found: Found): void {
  sendLater(found, 0, { do: "resign" });
  searcher.finish();
}

/** Announces a match. Unless it is late, it is opened once the tab is in view and nothing is held. */
export function useMatchOpening(found: Found | undefined): void {
  useEffect(() => {
    if (!found) return;
    const [before, title] = [document.title, pageTitle(m.quick.status.found())];
    announce(found.late ? m.quick.status[found.late]() : m.quick.foundSpoken());
    if (found.late === "away") return;
    document.title = title;
    play("turn");
    vibrate(BUZZ_MS);
    return () => {
      if (document.title === title) document.title = before;
    };
  }, [found?.room, found?.late]);

  const place = isWaitingPage(currentVisit.value.path) ? "waiting" : "elsewhere";
  const told = useSustained(!!found && !found.late, NOTICE_MS[place]);
  const due = useVisible() && told && !handsBusy.value;
  useEffect(() => {
    // A press may have begun since the render.
    if (!due || !found || handsBusy.peek()) return;
    shield();
    openMatch(found);
  }, [due]);
}

function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    addEventListener("visibilitychange", update);
    update();
    return () => removeEventListener("visibilitychange", update);
  }, []);
  return visible;
}
