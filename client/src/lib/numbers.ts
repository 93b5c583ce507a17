export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Unlike `%`, never negative. */
export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}
