import type { MapFile } from "../../../../generated/wire";
import { m, Name } from "../../../../messages";
import { goBack } from "../../../../router";
import { Button, fitText } from "../../../../ui";
import { saveMapFile } from "../store/save-file";
import type { Panel } from "./panel";

interface Props {
  readonly map: MapFile;
  /** A room is being made. */
  readonly busy: boolean;
  readonly onTry: () => void;
  readonly onShow: (panel: Panel) => void;
}

export function Header({ map, busy, onTry, onShow }: Props) {
  const words = m.editor;
  return (
    <header class="editor-header">
      <Button tone="bare" icon="back" aria-label={m.common.back()} onClick={goBack} />
      <h1 class="unseen">{words.title()}</h1>
      <Button
        tone="bare"
        class="map-name"
        aria-label={words.settings.open({ name: map.name })}
        onClick={() => onShow("settings")}
      >
        <span ref={fitText}>
          <Name>{map.name.trim() || words.settings.noName()}</Name>
        </span>
      </Button>
      <Button class="wide-only" icon="picture" onClick={() => onShow("open")}>
        {words.open.title()}
      </Button>
      <Button class="wide-only" icon="copy" onClick={() => saveMapFile(map)}>
        {words.saveFile()}
      </Button>
      <Button
        class="share-map"
        icon="share"
        aria-label={words.share.title()}
        onClick={() => onShow("share")}
      >
        <span class="wide-only">{words.share.title()}</span>
      </Button>
      <Button tone="yellow" icon="play" aria-keyshortcuts="T" aria-busy={busy} onClick={onTry}>
        {words.tryIt()}
      </Button>
      <Button
        tone="bare"
        icon="menu"
        aria-label={words.menu.title()}
        onClick={() => onShow("menu")}
      />
    </header>
  );
}
