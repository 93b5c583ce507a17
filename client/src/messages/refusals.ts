/** The server's refusals and failures, in a player's words. */

export interface Refusal {
  readonly code: string;
  readonly reason?: string;
  readonly params?: Readonly<Record<string, string | number>>;
  readonly message: string;
}

export function refusalWords(refusal: Refusal): string {
  return refusal.message;
}
