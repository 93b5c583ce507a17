import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ApiError } from "../../../api/http";
import { m } from "../../../messages";
import { announce, Dialog, pageTitle, useAsyncAction, useTitle } from "../../../ui";
import { KeysDialog } from "./dialogs/KeysDialog";
import { MenuDialog } from "./dialogs/MenuDialog";
import { OpenDialog } from "./dialogs/OpenDialog";
import { ShareDialog } from "./dialogs/ShareDialog";
import type { EditorModel } from "./editor-model";
import { putTrialAway, startTrial } from "./play";
import type { Draft } from "./store/drafts";
import { type Check, useCheck } from "./use-check";
import { FaultList } from "./view/FaultList";
import { Header } from "./view/Header";
import type { Panel } from "./view/panel";
import { Settings } from "./view/Settings";
import { Stage } from "./view/Stage";
import { StatusBar } from "./view/StatusBar";
import { Tools } from "./view/Tools";

interface Props {
  readonly model: EditorModel;
  readonly onOpen: (draft: Draft) => void;
  readonly children?: ComponentChildren;
}

/** The sheet, with the tools and panels around it. A wide screen shows two panels all the time. */
export function EditorScreen({ model, onOpen, children }: Props) {
  const [panel, setPanel] = useState<Panel>();
  const [map, words] = [model.map.value, m.editor];
  const check = useCheck(model.preview.value);
  const trial = useAsyncAction();
  const close = () => setPanel(undefined);
  useTitle(pageTitle(words.title()));
  useLayoutEffect(() => model.start(), [model]);
  useEffect(putTrialAway, []);
  useFaultAnnouncements(check);

  const show = (wanted: Panel) =>
    setPanel(wanted === "share" && check.status === "faulty" ? "faults" : wanted);
  const tryMap = () => {
    if (check.status === "faulty") return show("faults");
    trial.perform(() =>
      startTrial(map).catch((error: Error) => {
        if (error instanceof ApiError && error.faults.length) show("faults");
        else model.notify(error.message);
      }),
    );
  };

  return (
    <main class="editor">
      <Header map={map} busy={trial.busy} onTry={tryMap} onShow={show} />
      <Stage model={model} check={check} onTry={tryMap} onShow={show} />
      <StatusBar model={model} check={check} onShow={show} />
      <Tools model={model} />
      <div class="editor-side squared">
        <h2 class="underlined">{words.settings.title()}</h2>
        <Settings model={model} />
        <h2 class="underlined">{words.check.title()}</h2>
        <FaultList model={model} check={check} />
      </div>
      {panel === "settings" && (
        <Dialog title={words.settings.title()} onClose={close}>
          <Settings model={model} />
        </Dialog>
      )}
      {panel === "faults" && (
        <Dialog title={words.check.mendFirst()} onClose={close}>
          <FaultList model={model} check={check} onShown={close} />
        </Dialog>
      )}
      {panel === "menu" && <MenuDialog model={model} onShow={show} onClose={close} />}
      {panel === "open" && <OpenDialog current={model.draft} onOpen={onOpen} onClose={close} />}
      {panel === "share" && (
        <ShareDialog map={map} onFaults={() => show("faults")} onClose={close} />
      )}
      {panel === "keys" && <KeysDialog onClose={close} />}
      {children}
    </main>
  );
}

/** Tells a screen reader when the verdict changes, and not each time that it is reached again. */
function useFaultAnnouncements({ status, faults }: Check): void {
  const [said, setSaid] = useState(m.editor.check.sound);
  const verdict =
    status === "faulty"
      ? m.editor.check.faulty({ count: faults.length, first: faults[0]?.text ?? "" })
      : m.editor.check[status]();
  useEffect(() => {
    if (status === "checking" || verdict === said) return;
    setSaid(verdict);
    announce(verdict);
  }, [status, verdict]);
}
