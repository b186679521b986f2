import { computed, type ComputedRef } from 'vue';
import type { BodyOf } from '../../../client/index.js';
import { guestGameIds, refOf } from '../../api/seats.js';
import { client, session } from '../../api/session.js';

type Report = BodyOf<'report'>;

export type Subject = Omit<Report, 'reason'>;
export type Reason = NonNullable<Report['reason']>;

export const REASONS: Readonly<Record<Reason, string>> = {
  spam: 'Spam',
  abuse: 'Abuse',
  privacy: "Somebody's private details",
  other: 'Something else',
};

/** A report needs a session, or the token of any game. */
export const canReport: ComputedRef<boolean> = computed(
  () => session.value !== null || guestGameIds.value.size > 0,
);

function tokenOf(gameId: string | undefined): string | undefined {
  const game = gameId === undefined ? undefined : refOf(gameId);
  return typeof game === 'object' ? game.token : undefined;
}

/** A line goes by its own game's token where there is one, since the game may be private. */
export async function sendReport(subject: Subject, reason: Reason): Promise<void> {
  const [anyGameId] = session.value === null ? guestGameIds.value : [];
  await client.value.report({ ...subject, reason }, tokenOf(subject.gameId) ?? tokenOf(anyGameId));
}
