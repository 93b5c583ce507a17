const UNITS = 48;

export function armies() {
  const unit = (n) => ({ kind: "tank", side: n % 2, x: n / 1.7, y: n / 1.3 });
  return Object.fromEntries(Array.from({ length: UNITS }, (_, n) => [`u${n}`, unit(n)]));
}

/** What a peer's player sends as its nth action. */
export function change(n) {
  return { unit: `u${n % UNITS}`, x: 30 * Math.random(), y: 42 * Math.random() };
}
