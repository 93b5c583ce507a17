import "./theme.css";
import "./controls.css";
import "./dialog.css";
import "./language-switch.css";
import "./page.css";
import "./error-page.css";
import { lazy } from "./lazy";

export { Announcer, announce } from "./announcer";
export { Button, LinkButton } from "./Button";
export { Choice } from "./Choice";
export { Dialog } from "./Dialog";
export { ErrorMessage } from "./ErrorMessage";
export { ErrorPage } from "./ErrorPage";
export { fitText } from "./fit-text";
export { useAsyncAction, useAsyncValue, useSustained, useTitle } from "./hooks";
export { Icon, type IconName } from "./Icon";
export { ARROW_DIRECTIONS } from "./keys";
export { LanguageSwitch } from "./LanguageSwitch";
export { LoopbackWarning } from "./LoopbackWarning";
export { lazy } from "./lazy";
export { NameField } from "./NameField";
export { Page, pageTitle, SITE_NAME } from "./Page";
export { PrivacyLink } from "./PrivacyLink";
export { prefersReducedMotion } from "./reduced-motion";

export const QrCode = lazy(async () => (await import("./QrCode")).QrCode);
