import { m } from "../messages";

/** How long a turn has left, in the largest whole unit up to hours. */
export function timeLeftWords(ms: number): string {
  const [minutes, words] = [Math.floor(ms / 60_000), m.home.inbox.left];
  if (minutes < 1) return words.seconds({ count: Math.ceil(ms / 1000) });
  return minutes < 60
    ? words.minutes({ count: minutes })
    : words.hours({ count: Math.floor(minutes / 60) });
}

/** How long ago something happened, in the largest whole unit. */
export function ageWords(ms: number): string {
  const words = m.home.inbox.age;
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return words.now();
  if (hours < 1) return words.minutes({ count: minutes });
  return hours < 24 ? words.hours({ count: hours }) : words.days({ count: Math.floor(hours / 24) });
}
