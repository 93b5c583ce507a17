import { useRef, useState } from "preact/hooks";
import { getSiteInfo } from "../api/routes";
import { siteUrl } from "../lib/site-url";
import { Button, Icon, type IconName, QrCode, useAsyncValue } from "../ui";

const LOOPBACK_HOST = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

interface Props {
  readonly title: string;
  readonly icon: IconName;
  readonly path: string;
  /** What the link lets its holder do. */
  readonly children: string;
}

/** A link for another device: to copy, send or scan. */
export function LinkBox({ title, icon, path, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const [scanning, setScanning] = useState(false);
  const site = useAsyncValue(getSiteInfo, []).value;
  const url = site?.public_url ? new URL(`${site.public_url}/${path}`) : siteUrl(path);

  async function copy() {
    field.current?.select();
    // The clipboard API is missing over plain HTTP, and may be refused. `execCommand` works then.
    const byCommand = document.execCommand("copy");
    const written = navigator.clipboard?.writeText(url.href).then(
      () => true,
      () => false,
    );
    setCopied(byCommand || ((await written) ?? false));
  }

  return (
    <div class="link-box">
      <h2>
        <Icon name={icon} /> {title}
      </h2>
      <p>{children}</p>
      <input ref={field} readOnly aria-label={title} value={url.href} onClick={copy} />
      <div class="buttons">
        <Button tone="yellow" icon={copied ? "tick" : "copy"} onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={() => navigator.share({ url: url.href }).catch(() => {})}>
            Send
          </Button>
        )}
        <Button aria-expanded={scanning} onClick={() => setScanning(!scanning)}>
          QR code
        </Button>
      </div>
      {copied === false && <p role="alert">The link is selected: copy it by hand.</p>}
      {scanning && <QrCode text={url.href} label={`QR code of the ${title.toLowerCase()}`} />}
      {site && LOOPBACK_HOST.test(url.hostname) && (
        <p class="error-message">
          This address works only on this computer. For another device, start Punball with --host
          0.0.0.0 and open the address that it prints.
        </p>
      )}
    </div>
  );
}
