import { useLayoutEffect, useRef } from "preact/hooks";
import { m } from "../messages";
import { cleanName, playerName } from "../storage/player";
import { NameField } from "../ui";
import { nameField } from "./player-name";

/** Edits the name that this browser gives when it makes or joins a room. */
export function PlayerNameField({ label = m.home.setUp.name() }: { readonly label?: string }) {
  useLayoutEffect(() => {
    nameField.value = {};
    return () => {
      nameField.value = undefined;
    };
  }, []);
  const [field, input] = [nameField.value, useRef<HTMLInputElement>(null)];
  useLayoutEffect(() => {
    if (field?.refused) input.current?.scrollIntoView({ block: "center" });
  }, [field]);
  return (
    <NameField
      label={label}
      value={field?.refused ?? playerName.value}
      error={field?.refused && m.refusals.byReason.name_blocked()}
      inputRef={input}
      onChange={(name) => {
        playerName.value = cleanName(name);
        nameField.value = {};
      }}
    />
  );
}
