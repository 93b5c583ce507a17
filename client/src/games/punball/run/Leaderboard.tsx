import "./leaderboard.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LeaderboardRow } from "../../../generated/wire";
import { clamp } from "../../../lib/numbers";
import { isBlank } from "../../../match/names";
import { m, Name } from "../../../messages";
import { query, setQuery } from "../../../router";
import { Button, Icon, LinkButton, Page } from "../../../ui";
import { mapName } from "../map-names";
import { useMapIds } from "../maps";
import { Fetching, useFetched } from "../pages/Fetching";
import { getLeaderboardPage } from "../routes";
import { ownRuns } from "../storage";
import { pageOf, ROWS_PER_PAGE } from "./leaderboard-row";

/** Beyond the end of any board, and small enough for the server to take as an offset. */
const FARTHEST_PAGE = 1e6;

interface BoardPage {
  readonly rows: readonly LeaderboardRow[];
  readonly page: number;
  readonly pages: number;
}

/** That page of the board, or its last page if it has fewer. */
async function fetchPage(map: string, page: number): Promise<BoardPage> {
  const { rows, total } = await getLeaderboardPage(map, ROWS_PER_PAGE, (page - 1) * ROWS_PER_PAGE);
  const pages = Math.max(pageOf(total), 1);
  return page > pages ? fetchPage(map, pages) : { rows, page, pages };
}

export function Leaderboard() {
  const [{ map, page }, setWanted] = useState(() => ({
    map: query("map") ?? "",
    page: clamp(Math.floor(Number(query("page"))) || 1, 1, FARTHEST_PAGE),
  }));
  const mapIds = useMapIds().value ?? (map ? [map] : []);
  const board = useFetched(() => fetchPage(map, page), [map, page]);
  const shown = board.value;
  const words = m.run.board;

  const pageShown = shown?.page ?? page;
  useLayoutEffect(
    () => setQuery({ map, page: pageShown > 1 ? `${pageShown}` : undefined }),
    [map, pageShown],
  );
  const turnTo = (page: number) => {
    setWanted({ map, page });
    setQuery({ run: undefined });
  };

  return (
    <Page title={words.title()} class="leaderboard">
      <label class="field">
        {words.map()}
        <select
          value={map}
          onChange={({ currentTarget }) => setWanted({ map: currentTarget.value, page: 1 })}
        >
          <option value="">{words.allMaps()}</option>
          {mapIds.map((id) => (
            <option key={id} value={id}>
              {mapName(id)}
            </option>
          ))}
        </select>
      </label>
      <Fetching of={board}>{words.loading()}</Fetching>
      {shown && (shown.rows.length ? <RankingTable rows={shown.rows} /> : <p>{words.empty()}</p>)}
      {shown && shown.pages > 1 && (
        <nav class="buttons" aria-label={words.pages()}>
          <Button disabled={shown.page === 1} onClick={() => turnTo(shown.page - 1)}>
            {words.higher()}
          </Button>
          <span role="status">{words.page(shown)}</span>
          <Button disabled={shown.page === shown.pages} onClick={() => turnTo(shown.page + 1)}>
            {words.lower()}
          </Button>
        </nav>
      )}
      <LinkButton
        tone="yellow"
        icon="pencil"
        href={`new/punball?mode=bot&length=battle&map=${encodeURIComponent(map)}`}
      >
        {words.start()}
      </LinkButton>
    </Page>
  );
}

function RankingTable({ rows }: { rows: readonly LeaderboardRow[] }) {
  const words = m.run.board;
  const linked = query("run");
  return (
    <table>
      <thead>
        <tr>
          <th>{words.rank()}</th>
          <th>{words.name()}</th>
          <th>{words.round()}</th>
          <th>{words.score()}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, run, name, map, round, score }) => {
          const own = ownRuns.value.includes(run);
          return (
            <tr
              key={run}
              class={own ? "own" : undefined}
              aria-current={run === linked || undefined}
              ref={run === linked ? scrollToRow : undefined}
            >
              <td>
                {m.common.number({ value: rank })}
                {rank === 1 && <Icon name="star" />}
              </td>
              <td>
                {isBlank(name) ? words.noName() : <Name>{name}</Name>}{" "}
                {own && <strong>{words.you()}</strong>}
                <small>{mapName(map)}</small>
              </td>
              <td>{m.common.number({ value: round })}</td>
              <td>{m.common.number({ value: score })}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function scrollToRow(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "center" });
}
