import type { Game } from "../match/game-module";
import { m } from "../messages";
import { Page } from "../ui";

export function RulesPage({ game }: { readonly game: Game }) {
  return (
    <Page title={m.practice.howToPlay({ game: game.title })} class="rules">
      <game.Rules />
    </Page>
  );
}
