import "./link-box.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { getSiteInfo } from "../api/routes";
import { publicUrl } from "../lib/site-url";
import { m } from "../messages";
import { Button, ErrorMessage, Icon, LoopbackWarning, QrCode, useAsyncValue } from "../ui";
import { copiedText, copyFrom } from "../ui/clipboard";

const ICONS = {
  invite: "pencil",
  watch: "eye",
  private: "lock",
  map: "picture",
  party: "flag",
} as const;

interface Props {
  readonly kind: keyof typeof ICONS;
  readonly path: string;
}

/**
 * A link for another device: to copy, send or scan. The private link is not for sending, so it has
 * no Send, a touch on it copies nothing, and its button says what it copies.
 */
export function LinkBox({ kind, path }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [failed, setFailed] = useState(false);
  const [scanning, setScanning] = useState(false);
  const site = useAsyncValue(getSiteInfo, []).value;
  const url = publicUrl(site, path);
  const [words, secret] = [m.room.share, kind === "private"];
  const [title, copyWords] = [words[kind].title(), secret ? words.private : words];
  const copied = copiedText.value === url.href;

  const copy = async () => setFailed(!(await copyFrom(field.current as HTMLInputElement)));
  useLayoutEffect(() => {
    box.current?.querySelector(":scope > svg")?.scrollIntoView({ block: "nearest" });
  }, [scanning]);

  return (
    <div ref={box} class={`link-box ${kind}`}>
      <h2>
        <Icon name={ICONS[kind]} /> {title}
      </h2>
      <p role={secret ? "status" : undefined}>
        {secret && copied ? words.private.warning() : words[kind].about()}
      </p>
      <input
        ref={field}
        readOnly
        translate={false}
        aria-label={title}
        value={url.href}
        onClick={secret ? undefined : copy}
      />
      <div class="buttons">
        <Button tone={secret ? "red" : "yellow"} icon={copied ? "tick" : "copy"} onClick={copy}>
          {copied ? copyWords.copied() : copyWords.copy()}
        </Button>
        {!secret && "share" in navigator && (
          <Button icon="share" onClick={() => navigator.share({ url: url.href }).catch(() => {})}>
            {words.send()}
          </Button>
        )}
        <Button aria-expanded={scanning} onClick={() => setScanning(!scanning)}>
          {words.qrCode()}
        </Button>
      </div>
      {failed && <ErrorMessage>{words.copyByHand()}</ErrorMessage>}
      {scanning && <QrCode text={url.href} label={words.qrCodeOf({ link: title })} />}
      {site && !secret && <LoopbackWarning link={url} />}
    </div>
  );
}
