import type { Game } from "../match/game-module";
import { Page } from "../ui";

export function RulesPage({ game }: { readonly game: Game }) {
  return (
    <Page title={`How to play ${game.title}`} class="rules">
      <game.Rules />
    </Page>
  );
}
