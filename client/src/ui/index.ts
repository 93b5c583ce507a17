import "./theme.css";
import "./controls.css";
import "./dialog.css";

export { Announcer, announce } from "./announcer";
export { Button, LinkButton } from "./Button";
export { Choice } from "./Choice";
export { Dialog } from "./Dialog";
export { Icon, type IconName } from "./Icon";
export { Fault } from "./Fault";
export { NameField } from "./NameField";
export { useErrand, useLasting, useLoaded, useTitle } from "./hooks";
