/** The pause before another try: it doubles up to 4 s, with jitter so that clients spread out. */
export function backoffMs(failures: number): number {
  return Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
