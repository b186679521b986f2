import { derivedId } from '../core/player.js';

/** A report takes no words of the reporter's, which could repeat the name or the line for good. */
export const REPORT_REASONS = ['spam', 'abuse', 'privacy', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** A player's name, or a chat line. */
export type Subject = Readonly<{ playerId: string }> | Readonly<{ gameId: string; line: number }>;

/** Follows from the subject, so that reports which arrive together need no lock to be counted as one. */
export const subjectIdOf = (subject: Subject): string =>
  derivedId(
    'gameId' in subject ? `report:${subject.gameId}:${subject.line}` : `report:${subject.playerId}`,
  );
