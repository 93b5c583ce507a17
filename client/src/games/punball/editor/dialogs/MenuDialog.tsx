import type { Side } from "../../../../generated/wire";
import { m } from "../../../../messages";
import { Button, Dialog, LanguageSwitch, LinkButton } from "../../../../ui";
import type { EditorModel } from "../editor-model";
import { saveMapFile } from "../store/save-file";
import { MirrorButtons } from "../view/MirrorButtons";
import type { Panel } from "../view/panel";

interface Props {
  readonly model: EditorModel;
  readonly onShow: (panel: Panel) => void;
  readonly onClose: () => void;
}

export function MenuDialog({ model, onShow, onClose }: Props) {
  const words = m.editor;
  const mirrorFrom = (side: Side) => {
    onClose();
    model.mirrorFrom(side);
  };
  return (
    <Dialog title={words.menu.title()} onClose={onClose}>
      <div class="menu">
        <Button icon="picture" onClick={() => onShow("open")}>
          {words.open.title()}
        </Button>
        <Button icon="copy" onClick={() => saveMapFile(model.map.value)}>
          {words.saveFile()}
        </Button>
        <Button icon="pencil" onClick={() => onShow("settings")}>
          {words.menu.settings()}
        </Button>
        <Button icon="help" onClick={() => onShow("keys")}>
          {words.keys.title()}
        </Button>
        <MirrorButtons onChoose={mirrorFrom} />
        <LanguageSwitch />
        <LinkButton icon="home" href="./">
          {m.common.home()}
        </LinkButton>
      </div>
    </Dialog>
  );
}
