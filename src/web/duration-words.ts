import type { Game } from '../client/index.js';
import { counted } from './archive/counted.js';

/** Such as "15 minutes", "1 day" or "1 minute 30 seconds". */
export function durationWords(seconds: number): string {
  const counts = {
    day: Math.floor(seconds / 86_400),
    hour: Math.floor(seconds / 3_600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => counted(count, unit))
    .join(' ');
}

export function clockWords(clock: NonNullable<Game['clock']>): string {
  if ('moveSeconds' in clock) return `${durationWords(clock.moveSeconds)} a move`;
  const bank = durationWords(clock.initialSeconds);
  return clock.incrementSeconds
    ? `${bank}, plus ${durationWords(clock.incrementSeconds)} a move`
    : `${bank} each`;
}
