const BELL =
  "M4.2 17.6C8 14 5 5.2 12 5S16 14 19.8 17.4C15 18 9 17.2 4.2 17.6M12 4.8l.1-2M9.8 20.2c1 1.9 3.6 1.8 4.5-.1";
const RINGS = "M2 9C2 6.5 3 4.6 5 3.2M22 8.8C21.8 6.4 21 4.6 19 3";

/** Drawn like `Icon`, and kept apart so that the first load does not carry it. */
export function Bell({ ringing }: { readonly ringing: boolean }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ringing ? BELL + RINGS : BELL} />
    </svg>
  );
}
