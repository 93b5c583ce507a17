/** Why something failed, in red pencil, said aloud as it appears. */
export function Fault({ children }: { readonly children?: string }) {
  return children ? (
    <p class="fault" role="alert">
      {children}
    </p>
  ) : null;
}
