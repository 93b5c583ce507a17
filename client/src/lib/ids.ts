/** Random bytes in hex. Unlike `randomUUID`, this works over plain HTTP. */
export function randomId(size = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(size));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
