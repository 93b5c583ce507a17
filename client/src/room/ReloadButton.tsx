import { m } from "../messages";
import { Button } from "../ui";

/** Stands in the banner for a clock whose code could not be fetched. */
export function ReloadButton() {
  return (
    <Button
      tone="red"
      icon="clock"
      class="turn-clock"
      aria-label={m.room.banner.noClock()}
      onClick={() => location.reload()}
    />
  );
}
