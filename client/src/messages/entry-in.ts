/** A group's entry, for a key that comes from outside the page and may name none, or "constructor". */
export function entryIn<T>(group: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(group, key) ? group[key] : undefined;
}
