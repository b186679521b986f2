import { z } from 'zod';
import { CommandError } from '../command-error.js';

const TIME_OF_DAY = /^([01]?\d|2[0-3]):([0-5]\d)$/;
const dateAndTime = z.union([
  z.iso.datetime({ local: true, offset: true }),
  z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute }),
]);

function nextTimeOfDay(hours: number, minutes: number, now: Date): Date {
  const onDay = (day: number): Date =>
    new Date(now.getFullYear(), now.getMonth(), day, hours, minutes);
  const today = onDay(now.getDate());
  return today > now ? today : onDay(now.getDate() + 1);
}

/** A time without a zone is this machine's. */
export function startTimeOf(typed: string, now: Date): Date {
  const text = typed.trim().replace(' ', 'T');
  const [, hours, minutes] = TIME_OF_DAY.exec(text) ?? [];
  if (hours !== undefined) return nextTimeOfDay(Number(hours), Number(minutes), now);
  if (!dateAndTime.safeParse(text).success)
    throw new CommandError('--at takes a time such as 19:30, or 2030-01-31T19:30.');
  const time = new Date(text);
  if (time <= now) throw new CommandError(`--at ${typed} has passed.`);
  return time;
}
