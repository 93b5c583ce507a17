import "./home.css";
import { Fragment } from "preact";
import { PracticePage } from "../games/punball/practice/PracticePage";
import { Leaderboard } from "../games/punball/run/Leaderboard";
import { GAMES } from "../games/registry";
import { currentVisit } from "../router";
import { Announcer } from "../ui";
import { Page } from "../ui/Page";
import { ErrorPage } from "./ErrorPage";
import { HomePage } from "./HomePage";
import { RoomPage } from "./RoomPage";
import { SetUpPage } from "./SetUpPage";

function pageAt(path: string) {
  const [kind, name = "", ...more] = path.split("/");
  const game = more.length ? undefined : GAMES.get(name);
  if (path === "") return <HomePage />;
  if (path === "practice") return <PracticePage />;
  if (path === "leaderboard") return <Leaderboard />;
  if (kind === "r" && name && !more.length) return <RoomPage id={name} />;
  if (kind === "new" && game) return <SetUpPage name={name} game={game} />;
  if (kind === "rules" && game) {
    return (
      <Page title={`How to play ${game.title}`} class="rules">
        <game.Rules />
      </Page>
    );
  }
  return (
    <ErrorPage title="No such page">Check the link: a letter may be missing from it.</ErrorPage>
  );
}

export function App() {
  const { path, count } = currentVisit.value;
  return (
    <>
      <Fragment key={count}>{pageAt(path)}</Fragment>
      <Announcer />
    </>
  );
}
