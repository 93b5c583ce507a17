import { m } from "../messages";
import { cleanName, playerName } from "../storage/player";
import { NameField } from "../ui";

/** Edits the name that this browser gives when it makes or joins a room. */
export function PlayerNameField({ label = m.home.setUp.name() }: { readonly label?: string }) {
  return (
    <NameField
      label={label}
      value={playerName.value}
      onChange={(name) => {
        playerName.value = cleanName(name);
      }}
    />
  );
}
