import { CUSTOM_MAP, type PunballState, SHARED_PREFIX } from "../../../generated/wire";
import type { MenuExtrasProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { currentVisit, goBack, previousPath } from "../../../router";
import { Button, LinkButton } from "../../../ui";

/** In the menu of a room on somebody's own map: opens a copy of that map in the editor. */
export function TakeMap({ match }: MenuExtrasProps<PunballState>) {
  const { map } = match.state.value.options;
  if (map !== CUSTOM_MAP && !map.startsWith(SHARED_PREFIX)) return null;
  // The map is being tried, and its draft is one step back.
  if (previousPath() === "editor") {
    return (
      <Button icon="pencil" onClick={goBack}>
        {m.takeMap.backToEditor()}
      </Button>
    );
  }
  const [, room] = currentVisit.value.path.split("/");
  return (
    <LinkButton icon="pencil" href={`editor?room=${room}`}>
      {m.takeMap.label()}
    </LinkButton>
  );
}
