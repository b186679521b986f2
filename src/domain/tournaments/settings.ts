import type { GameSettings } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import type { Plan } from './tournament.js';

export const SEAT_COUNT = 2;

export const isForTwo = ({ seats }: Pick<Rules, 'seats'>): boolean =>
  seats.min <= SEAT_COUNT && seats.max >= SEAT_COUNT;

/** What the organiser chose. None of it ever changes, but the start may set other `rounds`. Times are milliseconds since 1970. */
export type Settings = Plan &
  Required<Pick<GameSettings, 'options' | 'visibility' | 'clock' | 'rated' | 'hints'>> &
  Readonly<{
    name: string;
    type: string;
    /** No games are made, and the organiser enters every result. */
    overTheBoard: boolean;
    startsAt: number | null;
    noShowSeconds: number;
  }>;

export function gameSettingsOf(settings: Settings): GameSettings & Pick<Settings, 'type'> {
  const { type, options, visibility, clock, rated, hints } = settings;
  return { type, options, visibility, clock, rated, hints, wallet: false };
}
