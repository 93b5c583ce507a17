import { withGameNames } from "../messages";

/** An error in red, which a screen reader announces. Renders nothing without a message. */
export function ErrorMessage({ children }: { readonly children?: string }) {
  return children ? (
    <p class="error-message" role="alert">
      {withGameNames(children)}
    </p>
  ) : null;
}
