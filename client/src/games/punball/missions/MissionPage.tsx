import type { PageProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { navigate } from "../../../router";
import { Button, LinkButton } from "../../../ui";
import { useFetched } from "../pages/Fetching";
import { getMapOnce } from "../routes";
import { LessonFirst } from "../solo/LessonFirst";
import { Opening, Problem } from "../solo/Opening";
import { PuzzleScreen } from "../solo/PuzzleScreen";
import { chosenTiming } from "../solo/timing";
import { fetchMissions, type Mission } from "./book";
import { noteWin } from "./progress";

/** Resolves to null if the book has no such mission. */
async function fetchMission(id: string) {
  const missions = await fetchMissions();
  const mission = missions.find((each) => each.id === id);
  return mission ? { mission, next: missions[mission.number], map: await getMapOnce(id) } : null;
}

export function MissionPage({ name: id }: PageProps) {
  const { value, error } = useFetched(() => fetchMission(id), [id]);
  if (value === null) return <UnknownMission />;
  if (!value) return <Opening trouble={error?.message} />;
  const { mission, next, map } = value;
  return (
    <LessonFirst>
      <PuzzleScreen
        {...{ id, map }}
        timing={chosenTiming()}
        name={m.missions.numbered(mission)}
        brief={mission.brief}
        parent="missions"
        hasSolution
        onSolved={(turns) => noteWin(id, turns, mission.par)}
        wayOn={<WayOn next={next} />}
      />
    </LessonFirst>
  );
}

/** The next mission takes this one's place in the history, so that Back leads to the book. */
function WayOn({ next }: { readonly next: Mission | undefined }) {
  const goOn = () => navigate(next ? `missions/${next.id}` : "missions", { replace: true });
  return (
    <Button tone="yellow" icon="next" class="big" onClick={goOn}>
      {next ? m.missions.nextMission() : m.missions.backToBook()}
    </Button>
  );
}

function UnknownMission() {
  const words = m.missions.unknown;
  return (
    <Problem title={words.title()} why={words.why()}>
      <LinkButton tone="yellow" icon="flag" href="missions">
        {words.book()}
      </LinkButton>
    </Problem>
  );
}
