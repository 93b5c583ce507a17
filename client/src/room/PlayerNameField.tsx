import { playerName } from "../storage/player";
import { NameField } from "../ui";

/** Edits the name that this browser gives when it makes or joins a room. */
export function PlayerNameField() {
  return (
    <NameField
      label="Your name, if you like"
      value={playerName.value}
      onChange={(name) => {
        playerName.value = name;
      }}
    />
  );
}
