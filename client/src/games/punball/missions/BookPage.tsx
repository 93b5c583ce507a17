import "./book.css";
import { useLayoutEffect } from "preact/hooks";
import { MOST_STARS } from "../../../match/challenge";
import { m } from "../../../messages";
import { Stars } from "../../../room/Stars";
import { readEntry, writeEntry } from "../../../router";
import { LinkButton, Page } from "../../../ui";
import { useMap } from "../maps";
import { Fetching, useFetched } from "../pages/Fetching";
import { Miniature } from "../pages/Miniature";
import { TimingChoice } from "../pages/TimingChoice";
import { chooseTiming, chosenTiming } from "../solo/timing";
import { chaptersOf, fetchMissions, type Mission, nextToPlay } from "./book";
import { bests, starsOf } from "./progress";

export function BookPage() {
  const missions = useFetched(fetchMissions, []);
  return (
    <Page title={m.missions.title()} class="mission-book">
      <Fetching of={missions}>{m.missions.loading()}</Fetching>
      {missions.value && <Book missions={missions.value} />}
    </Page>
  );
}

function Book({ missions }: { readonly missions: readonly Mission[] }) {
  const [next, words] = [nextToPlay(missions, starsOf), m.missions];
  const earned = missions.reduce((sum, { id }) => sum + starsOf(id), 0);
  // The list comes too late for the browser to restore the scroll position by itself.
  useLayoutEffect(() => scrollTo(0, readEntry("scrolled") ?? 0), []);
  return (
    <>
      <p class="total">{words.total({ earned, all: MOST_STARS * missions.length })}</p>
      {next ? <NextUp mission={next} begun={earned > 0} /> : <AllDone />}
      {missions.some(({ id }) => !bests.isPersisted(id)) && (
        <p class="error-message">{words.notKept()}</p>
      )}
      {chaptersOf(missions).map(({ title, about, missions }, index) => (
        <section key={title} class="chapter">
          <h2>{words.chapter({ number: index + 1, title })}</h2>
          <p class="small">{about}</p>
          <ol>
            {missions.map((mission) => (
              <Entry key={mission.id} mission={mission} isNext={mission === next} />
            ))}
          </ol>
        </section>
      ))}
      <TimingChoice value={chosenTiming()} onChange={chooseTiming} />
    </>
  );
}

function Picture({ id }: { readonly id: string }) {
  const map = useMap(id);
  return <span class="picture">{map && <Miniature map={map} />}</span>;
}

function NextUp({ mission, begun }: { readonly mission: Mission; readonly begun: boolean }) {
  const words = m.missions;
  return (
    <section class="scrap next-up">
      <Picture id={mission.id} />
      <div>
        <p class="small">{words.next({ begun: `${begun}` })}</p>
        <h2>{words.numbered(mission)}</h2>
        <LinkButton tone="yellow" icon="pencil" href={`missions/${mission.id}`}>
          {words.play()}
        </LinkButton>
      </div>
    </section>
  );
}

function AllDone() {
  return (
    <section class="scrap next-up">
      <Stars count={MOST_STARS} />
      <div>
        <p>{m.missions.allDone()}</p>
        <LinkButton tone="yellow" icon="pencil" href="daily">
          {m.missions.todaysSheet()}
        </LinkButton>
      </div>
    </section>
  );
}

function Entry({ mission, isNext }: { readonly mission: Mission; readonly isNext: boolean }) {
  const [{ id, par }, words] = [mission, m.missions];
  const best = bests.get(id);
  return (
    <li>
      <a
        href={`missions/${id}`}
        aria-current={isNext ? "step" : undefined}
        onClick={() => writeEntry({ scrolled: scrollY })}
      >
        <Picture id={id} />
        <span>{words.numbered(mission)}</span> <Stars count={starsOf(id)} />{" "}
        <small>{best ? words.best({ turns: best.turns, par }) : words.par({ par })}</small>
      </a>
    </li>
  );
}
