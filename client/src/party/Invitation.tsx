import "./invitation.css";
import { useState } from "preact/hooks";
import { getSiteInfo } from "../api/routes";
import { publicUrl } from "../lib/site-url";
import { m, rich } from "../messages";
import { LinkBox } from "../room/LinkBox";
import { Button, Dialog, LoopbackWarning, QrCode, useAsyncValue } from "../ui";

/** How to get in: the address to type, the code, and a QR code of the link. */
export function Invitation({ code }: { readonly code: string }) {
  const site = useAsyncValue(getSiteInfo, []).value;
  const [door, link] = [publicUrl(site, "party"), publicUrl(site, `p/${code}`)];
  const address = (
    <strong translate={false} style={{ "--letters": door.host.length + door.pathname.length }}>
      {door.host}
      <wbr />
      {door.pathname}
    </strong>
  );
  const words = m.party.invitation;
  return (
    <section class="scrap party-invitation" aria-label={words.title()}>
      <p class="party-address">{rich(words.goTo, { address })}</p>
      <p class="party-code" translate={false}>
        <span class="unseen">{[...code].join(" ")}</span>
        <span aria-hidden="true">{code}</span>
      </p>
      <figure>{site && <QrCode text={link.href} label={words.qrCode()} />}</figure>
      {site && <LoopbackWarning link={link} />}
    </section>
  );
}

/** For a party whose guests are not in the room. */
export function SendLink({ code }: { readonly code: string }) {
  const [open, setOpen] = useState(false);
  const title = m.party.invitation.link();
  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={m.party.invitation.title()} onClose={() => setOpen(false)}>
          <LinkBox kind="party" path={`p/${code}`} />
        </Dialog>
      )}
    </>
  );
}
