import { useRef, useState } from "preact/hooks";
import { getSiteInfo } from "../../../api/routes";
import { siteUrl } from "../../../lib/site-url";
import { m } from "../../../messages";
import { Button, useAsyncValue } from "../../../ui";
import { copiedText, copyFrom } from "../../../ui/clipboard";
import type { FirstTry } from "./records";
import { shareText } from "./share-text";

interface Props {
  readonly record: FirstTry;
  readonly streak: number;
}

/** The result as text. Its button opens a phone's share sheet, and anywhere else copies it. */
export function ShareResult({ record, streak }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [failed, setFailed] = useState(false);
  const site = useAsyncValue(getSiteInfo, []).value;
  const path = `daily/${record.date}`;
  const link = site?.public_url ? `${site.public_url}/${path}` : siteUrl(path).href;
  const [text, words] = [shareText(record, streak, link), m.daily.share];
  const copied = copiedText.value === text;

  const copy = async () => setFailed(!(await copyFrom(field.current as HTMLTextAreaElement)));
  const share = () => {
    if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy();
    // Closing the share sheet is an error too, but needs no fallback.
    return navigator
      .share({ text })
      .catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  };
  return (
    <div class="share-result">
      <Button tone="yellow" icon={copied ? "tick" : "share"} onClick={share}>
        {words.button()}
      </Button>
      <textarea
        ref={field}
        readOnly
        rows={2}
        translate={false}
        aria-label={words.label()}
        value={text}
        onClick={copy}
      />
      <p class="small" role="status">
        {copied ? words.copied() : failed && words.copyByHand()}
      </p>
    </div>
  );
}
