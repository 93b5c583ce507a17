import "./pages.css";
import { Fragment } from "preact";
import { GAMES } from "../games/registry";
import { visit } from "../router";
import { Announcer } from "../ui";
import { Home } from "./Home";
import { Leaderboard } from "./Leaderboard";
import { Lost } from "./Lost";
import { Page } from "./Page";
import { Practice } from "./practice/Practice";
import { RoomPage } from "./room/RoomPage";
import { SetUp } from "./SetUp";

function pageAt(path: string) {
  const [kind, name = "", ...more] = path.split("/");
  const game = more.length ? undefined : GAMES.get(name);
  if (path === "") return <Home />;
  if (path === "practice") return <Practice />;
  if (path === "leaderboard") return <Leaderboard />;
  if (kind === "r" && name && !more.length) return <RoomPage id={name} />;
  if (kind === "new" && game) return <SetUp name={name} game={game} />;
  if (kind === "rules" && game) {
    return (
      <Page title={`How to play ${game.title}`} class="rules">
        <game.Rules />
      </Page>
    );
  }
  return <Lost title="No such page">Check the link: a letter may be missing from it.</Lost>;
}

export function App() {
  const { path, count } = visit.value;
  return (
    <>
      <Fragment key={count}>{pageAt(path)}</Fragment>
      <Announcer />
    </>
  );
}
