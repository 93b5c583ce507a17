import { isLoopback } from "../lib/site-url";
import { m, withGameNames } from "../messages";

/** Says so if a link would work only on this computer. */
export function LoopbackWarning({ link, small }: { readonly link: URL; readonly small?: boolean }) {
  if (!isLoopback(link)) return null;
  return (
    <p class={small ? "error-message small" : "error-message"}>
      {withGameNames(m.room.share.loopback())}
    </p>
  );
}
