import { useErrorBoundary } from "preact/hooks";
import { GAMES } from "../games/registry";
import { m } from "../messages";
import { NewPartyPage, PartyPage } from "../party";
import { BackgroundSearch, QuickPage } from "../quick";
import { currentVisit } from "../router";
import { lastOptions } from "../storage/player";
import { Announcer, ErrorPage, lazy } from "../ui";
import { HomePage } from "./HomePage";
import { startChosen } from "./modes";
import { RoomPage } from "./RoomPage";
import { RulesPage } from "./RulesPage";

const SetUpPage = lazy(async () => (await import("./SetUpPage")).SetUpPage);
const PrivacyPage = lazy(async () => (await import("./PrivacyPage")).PrivacyPage);

/** The pages that games add, by path. */
const GAME_PAGES = new Map([...GAMES.values()].flatMap((game) => Object.entries(game.pages ?? {})));

function pageAt(path: string) {
  const [kind = "", name = "", ...more] = path.split("/");
  const game = more.length ? undefined : GAMES.get(name);
  const GamePage = more.length
    ? undefined
    : GAME_PAGES.get(name ? `${kind.toLowerCase()}/*` : kind);
  if (path === "") return <HomePage />;
  if (path === "privacy") return <PrivacyPage />;
  if (kind === "r" && name && !more.length) return <RoomPage id={name} />;
  if (kind === "new" && game) return <SetUpPage name={name} game={game} />;
  if (kind === "rules" && game) return <RulesPage game={game} />;
  if (kind === "quick" && game) {
    const playBot = () => startChosen(name, game, "bot", lastOptions.value[name] ?? {});
    return <QuickPage name={name} game={game} playBot={playBot} />;
  }
  // A party's address is copied from a screen by hand, in any case, and often with the code after it.
  if (/^p(arty)?$/i.test(kind)) return name ? <PartyPage address={path} /> : <NewPartyPage />;
  if (GamePage) return <GamePage name={name} />;
  return <ErrorPage title={m.site.noSuchPage()}>{m.site.noSuchPageAdvice()}</ErrorPage>;
}

function CurrentPage({ path }: { readonly path: string }) {
  const [error] = useErrorBoundary((error) => reportError(error));
  if (!error) return pageAt(path);
  return (
    <ErrorPage title={m.site.broken()} offerReload>
      {m.site.brokenAdvice()}
    </ErrorPage>
  );
}

export function App() {
  const { path, id } = currentVisit.value;
  return (
    <>
      <BackgroundSearch />
      <CurrentPage key={id} path={path} />
      <Announcer />
    </>
  );
}
