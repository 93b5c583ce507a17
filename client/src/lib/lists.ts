/** The list of `make(0)` to `make(count - 1)`. */
export function tabulate<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The item with the least `cost`, or undefined if there are none. The first wins a tie. */
export function minBy<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => cost(a) - cost(b))[0];
}
