import { Fragment } from "preact";
import { GAMES } from "../games/registry";
import { currentVisit } from "../router";
import { Announcer } from "../ui";
import { ErrorPage } from "./ErrorPage";
import { HomePage } from "./HomePage";
import { RoomPage } from "./RoomPage";
import { RulesPage } from "./RulesPage";
import { SetUpPage } from "./SetUpPage";

/** The pages that games add, by path. */
const GAME_PAGES = new Map([...GAMES.values()].flatMap((game) => Object.entries(game.pages ?? {})));

function pageAt(path: string) {
  const [kind, name = "", ...more] = path.split("/");
  const game = more.length ? undefined : GAMES.get(name);
  const GamePage = GAME_PAGES.get(path);
  if (path === "") return <HomePage />;
  if (kind === "r" && name && !more.length) return <RoomPage id={name} />;
  if (kind === "new" && game) return <SetUpPage name={name} game={game} />;
  if (kind === "rules" && game) return <RulesPage game={game} />;
  if (GamePage) return <GamePage />;
  return (
    <ErrorPage title="No such page">Check the link: a letter may be missing from it.</ErrorPage>
  );
}

export function App() {
  const { path, id } = currentVisit.value;
  return (
    <>
      <Fragment key={id}>{pageAt(path)}</Fragment>
      <Announcer />
    </>
  );
}
