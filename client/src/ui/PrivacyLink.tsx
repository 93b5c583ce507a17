import { m } from "../messages";

/** Small print, at the foot of Home and of a room's menu. */
export function PrivacyLink() {
  return (
    <a class="privacy-link" href="privacy">
      {m.common.privacy()}
    </a>
  );
}
