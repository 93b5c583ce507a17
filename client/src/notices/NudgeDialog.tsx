import { useRef, useState } from "preact/hooks";
import { m } from "../messages";
import { Button, Dialog, ErrorMessage, LoopbackWarning } from "../ui";
import { copiedText, copyFrom } from "../ui/clipboard";
import type { Nudge } from "./nudge";

/** The nudge as text to copy, for a device with no share sheet. None has one over plain HTTP. */
export function NudgeDialog({ nudge: { line, link, shown } }: { readonly nudge: Nudge }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [failed, setFailed] = useState(false);
  const [text, words, share] = [`${line} ${link}`, m.notices.nudge, m.room.share];
  const copied = copiedText.value === text;
  const copy = async () => setFailed(!(await copyFrom(field.current as HTMLTextAreaElement)));
  const close = () => {
    shown.value = false;
  };
  return (
    <Dialog title={words.button()} onClose={close}>
      <p>{words.about()}</p>
      <textarea
        ref={field}
        class="nudge-text"
        readOnly
        rows={3}
        translate={false}
        aria-label={words.label()}
        value={text}
        onClick={copy}
      />
      <Button autofocus tone="yellow" icon={copied ? "tick" : "copy"} onClick={copy}>
        {copied ? share.copied() : share.copy()}
      </Button>
      {failed && <ErrorMessage>{share.copyByHand()}</ErrorMessage>}
      <LoopbackWarning link={link} small />
    </Dialog>
  );
}
