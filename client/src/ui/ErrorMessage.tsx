/** Why something failed, in red pencil, said aloud as it appears. */
export function ErrorMessage({ children }: { readonly children?: string }) {
  return children ? (
    <p class="error-message" role="alert">
      {children}
    </p>
  ) : null;
}
