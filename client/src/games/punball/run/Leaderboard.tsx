import "./leaderboard.css";
import { useState } from "preact/hooks";
import type { LeaderboardRow } from "../../../generated/wire";
import { query, setQuery } from "../../../router";
import { Button, ErrorMessage, Icon, LinkButton, Page, useAsyncValue } from "../../../ui";
import { useMapList } from "../maps";
import { getLeaderboardPage } from "../routes";
import { ownRuns } from "../storage";
import { ROWS_PER_PAGE } from "./leaderboard-row";

export function Leaderboard() {
  const [map, setMap] = useState(query("map") ?? "");
  const [page, setPage] = useState(Math.max(Math.floor(Number(query("page"))) || 1, 1));
  const maps = useMapList().value ?? [];
  const { value, error } = useAsyncValue(() => {
    setQuery({ map, page: page > 1 ? `${page}` : undefined });
    return getLeaderboardPage(map, ROWS_PER_PAGE, (page - 1) * ROWS_PER_PAGE);
  }, [map, page]);
  const pages = Math.ceil((value?.total ?? 0) / ROWS_PER_PAGE);

  return (
    <Page title="Leaderboard" class="leaderboard">
      <label class="field">
        Map
        <select
          value={map}
          onChange={({ currentTarget }) => {
            setMap(currentTarget.value);
            setPage(1);
          }}
        >
          <option value="">All maps</option>
          {maps.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <ErrorMessage>{error?.message}</ErrorMessage>
      {value?.total === 0 && (
        <p>Nobody has a run here yet. The top line is yours for the taking.</p>
      )}
      {!!value?.rows.length && (
        <RankingTable
          rows={value.rows}
          mapName={(id) => maps.find((known) => known.id === id)?.name}
        />
      )}
      {(pages > 1 || page > 1) && (
        <nav class="buttons" aria-label="Pages">
          <Button disabled={page === 1} onClick={() => setPage(page - 1)}>
            Higher
          </Button>
          Page {page} of {pages}
          <Button disabled={page >= pages} onClick={() => setPage(page + 1)}>
            Lower
          </Button>
        </nav>
      )}
      <LinkButton tone="yellow" icon="pencil" href="new/punball">
        Start a run
      </LinkButton>
    </Page>
  );
}

function RankingTable({
  rows,
  mapName,
}: {
  rows: readonly LeaderboardRow[];
  mapName: (id: string) => string | undefined;
}) {
  return (
    <table>
      <thead>
        <tr>
          <th>Rank</th>
          <th>Name</th>
          <th>Round</th>
          <th>Score</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, run, name, map, round, score }) => {
          const own = ownRuns.value.includes(run);
          return (
            <tr key={run} class={own ? "own" : undefined}>
              <td>
                {rank}
                {rank === 1 && <Icon name="star" />}
              </td>
              <td>
                <bdi>{name || "No name"}</bdi> {own && <strong>(you)</strong>}
                <small>{mapName(map)}</small>
              </td>
              <td>{round}</td>
              <td>{score.toLocaleString("en")}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
