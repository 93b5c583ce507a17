import { m } from "../messages";

/** How long ago something happened, in the largest whole unit. */
export function ageWords(ms: number): string {
  const words = m.home.inbox.age;
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return words.now();
  if (hours < 1) return words.minutes({ count: minutes });
  return hours < 24 ? words.hours({ count: hours }) : words.days({ count: Math.floor(hours / 24) });
}
