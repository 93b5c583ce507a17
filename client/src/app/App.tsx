import "./home.css";
import { Fragment } from "preact";
import { Practice } from "../games/punball/practice/PracticePage";
import { Leaderboard } from "../games/punball/run/Leaderboard";
import { GAMES } from "../games/registry";
import { visit } from "../router";
import { Announcer } from "../ui";
import { Page } from "../ui/Page";
import { Lost } from "./ErrorPage";
import { Home } from "./HomePage";
import { RoomPage } from "./RoomPage";
import { SetUp } from "./SetUpPage";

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
