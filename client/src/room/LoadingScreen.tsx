import "./room.css";

/** Shown until a room's first position and its map have arrived. */
export function LoadingScreen({ slow }: { readonly slow: boolean }) {
  return (
    <main class="room opening" aria-busy="true">
      <h1>{slow ? "Still trying to reach the server…" : "Finding the page…"}</h1>
    </main>
  );
}
