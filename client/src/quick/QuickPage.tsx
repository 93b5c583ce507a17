import "./quick-page.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { rescueFocus } from "../input";
import type { Game } from "../match/game-module";
import { m } from "../messages";
import { useLesson } from "../room/use-lesson";
import { canGoBack, currentVisit, readEntry, writeEntry } from "../router";
import { announce, Button, LinkButton, Page } from "../ui";
import { settleEarlierMatches } from "./earlier-matches";
import { Meanwhile } from "./Meanwhile";
import { currentSearch } from "./record";
import { StatusMark, searchStatus, stopWords } from "./SearchStatus";
import { Terms } from "./Terms";
import { searcher } from "./this-tab";
import { useLive } from "./use-live";

const LIVE_EVERY_MS = 5000;

interface Props {
  readonly name: string;
  readonly game: Game;
  readonly playBot: () => Promise<void>;
}

/** Where a search begins, and where the player may wait for it. */
export function QuickPage({ name, game, playBot }: Props) {
  const lesson = useLesson(game);
  const live = useLive(LIVE_EVERY_MS);
  const { ticket, found } = currentSearch() ?? {};
  // A match for either game must be opened or given up before another search can begin.
  const status = found || ticket?.game === name ? searchStatus() : undefined;
  const { wanted, setWanted, starting, begin, earlierRoom } = useStart(name, !!status);
  const mustLearn = lesson.isDue && !status && !starting && !readEntry("skipped");
  const ready = wanted && !mustLearn && !lesson.screen;
  useEffect(() => {
    if (ready) begin();
  }, [ready]);

  // A change of state replaces the button that was pressed.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => rescueFocus(heading.current), [status?.kind, mustLearn, starting]);
  if (lesson.screen) return lesson.screen;

  const words = m.quick.page;
  const learn = () => {
    setWanted(true);
    lesson.open();
  };
  const skip = () => {
    writeEntry({ skipped: true });
    begin();
  };

  function view() {
    if (status) {
      const alone = status.kind === "searching" && live && !live.waiting[name];
      const trouble = status.kind === "trouble" && searcher.trouble.value;
      const cause = trouble && (trouble.status ? trouble.message : words.trouble());
      return { ...status, detail: cause || (alone && words.nobody()) };
    }
    if (earlierRoom) {
      const buttons = (
        <LinkButton tone="yellow" href={`r/${earlierRoom}`}>
          {words.backToMatch()}
        </LinkButton>
      );
      return { words: words.underWay(), detail: words.underWayAdvice(), buttons };
    }
    if (mustLearn) {
      const buttons = (
        <>
          <Button tone="yellow" icon="pencil" onClick={learn}>
            {words.learn()}
          </Button>
          <Button onClick={skip}>{words.skip()}</Button>
        </>
      );
      return { words: words.newcomer(), detail: words.newcomerAdvice(), buttons };
    }
    if (ready || starting) return { words: m.quick.status.searching() };
    const stop = searcher.stopped.value;
    const buttons = (
      <Button key="find" tone="yellow" icon="pencil" onClick={begin}>
        {words.find()}
      </Button>
    );
    return { words: words.idle(), detail: stop && stopWords(stop), buttons };
  }

  const shown = view();
  return (
    <Page title={words.title({ game: game.title })} class="quick-page">
      <section class={`scrap search ${status?.kind ?? ""}`}>
        <figure>
          <game.HomePicture />
        </figure>
        <h2 ref={heading} tabIndex={-1}>
          {status && <StatusMark kind={status.kind} />}
          {shown.words}
        </h2>
        <p role="status">{shown.detail}</p>
        <div class="buttons">{shown.buttons}</div>
      </section>
      <Terms game={game} clock={live?.clock} />
      {status && !found && <Meanwhile name={name} live={live} playBot={playBot} />}
    </Page>
  );
}

/**
 * A link inside the site asks for one search, so Back and a reload do not begin another. A link from
 * outside asks for none, since its player has yet to read that the game can be watched.
 */
function useStart(name: string, searching: boolean) {
  const [wanted, setWantedNow] = useState(() => readEntry<boolean>("wanted") ?? canGoBack());
  const [starting, setStarting] = useState(false);
  const [earlierRoom, setEarlierRoom] = useState<string>();
  const setWanted = (value: boolean) => {
    writeEntry({ wanted: value });
    setWantedNow(value);
  };

  // A search for another game must not find a match during this one's lesson.
  useEffect(() => {
    if (wanted && !searching) searcher.stop("cancelled");
  }, []);

  async function begin() {
    const { id } = currentVisit.peek();
    setWanted(false);
    setStarting(true);
    const room = await settleEarlierMatches();
    if (currentVisit.peek().id !== id) return;
    if (!room) {
      searcher.begin(name);
      announce(m.quick.status.searching());
    }
    setEarlierRoom(room);
    setStarting(false);
  }

  return { wanted, setWanted, starting, begin, earlierRoom };
}
