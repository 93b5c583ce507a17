import "./shared-map.css";
import { useLayoutEffect } from "preact/hooks";
import { ApiError } from "../../../api/http";
import type { MapFile, Mode } from "../../../generated/wire";
import { siteUrl } from "../../../lib/site-url";
import type { PageProps } from "../../../match/game-module";
import { listed, m, Name } from "../../../messages";
import { LinkBox } from "../../../room/LinkBox";
import { writeEntry } from "../../../router";
import {
  Button,
  Choice,
  ErrorMessage,
  LinkButton,
  Page,
  pageTitle,
  useAsyncAction,
  useTitle,
} from "../../../ui";
import { StaticSheet } from "../art";
import { Fetching, useFetched } from "../pages/Fetching";
import { getMapOnce } from "../routes";
import { type Strength, strengthName, WEAKEST_FIRST } from "../skirmish/strengths";
import { chooseStrength, playMap, usualChoices } from "./play";
import { sharedIdIn, sharedPath } from "./shared-link";
import { saveMapFile } from "./store/save-file";

/** `m/CODE`: somebody's map, to play, remix or keep. */
export function SharedMapPage({ name }: PageProps) {
  const [id, words] = [sharedIdIn(name), m.sharedMap];
  const fetched = useFetched(() => getMapOnce(id), [id]);
  const { value: map, error } = fetched;
  const gone = error instanceof ApiError && error.status === 404;
  const title = gone ? words.gone() : words.title();
  useTitle(pageTitle(map?.name ?? title));
  // So that the address is a clean one to pass on.
  useLayoutEffect(() => {
    if (map) writeEntry({}, siteUrl(sharedPath(id)));
  }, [map]);
  return (
    <Page title={title} class="shared-map">
      <Fetching of={fetched}>{words.fetching()}</Fetching>
      {map && <SharedMap id={id} map={map} />}
      {gone && (
        <>
          <p>{words.askAgain()}</p>
          <LinkButton tone="yellow" icon="pencil" href="editor">
            {words.drawOwn()}
          </LinkButton>
        </>
      )}
    </Page>
  );
}

function SharedMap({ id, map }: { readonly id: string; readonly map: MapFile }) {
  const { busy, error, perform } = useAsyncAction();
  const words = m.sharedMap;
  const play = (mode: Exclude<Mode, "paired">) => ({
    "aria-busy": busy,
    onClick: () => perform(() => playMap(map, mode, id)),
    children: words.play[mode](),
  });
  return (
    <div class="exhibit">
      <div class="map-heading">
        <h2>
          <Name>{map.name}</Name>
        </h2>
        <p class="small">{summarizeMap(map)}</p>
      </div>
      <figure>
        <StaticSheet map={map} label={words.picture()} />
      </figure>
      <div class="map-actions">
        <Button tone="yellow" icon="play" class="big" {...play(map.still ? "solo" : "bot")} />
        {!map.still && !!map.turn_limit && (
          <Choice<Strength>
            legend={m.punball.strength.legend()}
            options={WEAKEST_FIRST.map((each) => [each, strengthName(each)])}
            value={usualChoices().strength}
            onChange={chooseStrength}
          />
        )}
        {!map.still && <Button {...play("friend")} />}
        {!map.still && <Button {...play("local")} />}
        <ErrorMessage>{error}</ErrorMessage>
        <LinkButton icon="pencil" href={`editor?from=${id}`}>
          {words.remix()}
        </LinkButton>
        <Button onClick={() => saveMapFile(map)}>{words.saveFile()}</Button>
      </div>
      <LinkBox kind="map" path={sharedPath(id)} />
    </div>
  );
}

/** "18 × 28 squares, 3 against 3, 40 turns". */
function summarizeMap({ size, units, base_hits, turn_limit, still, par }: MapFile): string {
  const words = m.sharedMap.summary;
  const army = (side: number) => units.filter((unit) => unit.side === side).length;
  return listed([
    words.size({ width: size[0], height: size[1] }),
    words.armies({ blue: army(0), red: army(1) }),
    !!base_hits && words.baseHits({ hits: base_hits }),
    !!turn_limit && words.turnLimit({ turns: turn_limit }),
    !!still && words.still(),
    !!par && words.par({ par }),
  ]);
}
