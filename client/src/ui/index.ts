import "./theme.css";
import "./controls.css";
import "./dialog.css";

export { Announcer, announce } from "./announcer";
export { Button, LinkButton } from "./Button";
export { Choice } from "./Choice";
export { Dialog } from "./Dialog";
export { ErrorMessage } from "./ErrorMessage";
export { useAsyncAction, useAsyncValue, useSustained, useTitle } from "./hooks";
export { Icon, type IconName } from "./Icon";
export { NameField } from "./NameField";
