import { CUSTOM_MAP, type PunballState, SHARED_PREFIX } from "../../../generated/wire";
import type { MenuExtrasProps } from "../../../match/game-module";
import { m } from "../../../messages";
import { currentVisit } from "../../../router";
import { LinkButton } from "../../../ui";

/** In the menu of a room on somebody's own map: opens a copy of that map in the editor. */
export function TakeMap({ match }: MenuExtrasProps<PunballState>) {
  const { map } = match.state.value.options;
  if (map !== CUSTOM_MAP && !map.startsWith(SHARED_PREFIX)) return null;
  const [, room] = currentVisit.value.path.split("/");
  return (
    <LinkButton icon="pencil" href={`editor?room=${room}`}>
      {m.takeMap.label()}
    </LinkButton>
  );
}
