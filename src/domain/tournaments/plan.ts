import { MAX_ENTRANTS, MAX_PLAY_OFF_GAMES, MAX_TOURNAMENT_GAMES, MIN_ENTRANTS } from './limits.js';
import type { Plan } from './tournament.js';

export type PlanRefusal = Readonly<{
  code: 'invalid-request' | 'limit-reached' | 'too-few-entrants' | 'too-many-rounds';
  detail: string;
}>;

/** An odd field needs one round more than it has opponents, since each entrant sits out once. */
const roundsToMeetAll = (entrantCount: number): number => entrantCount - 1 + (entrantCount % 2);

/** A Swiss has by default as many rounds as a knockout: enough to leave one perfect score. */
export function roundCount({ format, rounds }: Plan, entrantCount: number): number {
  if (format === 'round-robin') return roundsToMeetAll(entrantCount);
  if (format === 'swiss' && rounds !== null) return rounds;
  return Math.ceil(Math.log2(entrantCount));
}

function mostGames(plan: Plan, entrantCount: number): number {
  const { format, gamesPerPairing } = plan;
  if (format === 'knockout') return (entrantCount - 1) * (gamesPerPairing + MAX_PLAY_OFF_GAMES);
  return roundCount(plan, entrantCount) * Math.floor(entrantCount / 2) * gamesPerPairing;
}

/** Why a tournament cannot hold this many entrants, counting those who withdrew from it. */
export function checkEntries(plan: Plan, entrantCount: number): PlanRefusal | null {
  if (entrantCount > MAX_ENTRANTS) {
    return { code: 'limit-reached', detail: `A tournament has at most ${MAX_ENTRANTS} entrants.` };
  }
  const count = Math.max(entrantCount, MIN_ENTRANTS);
  const games = mostGames(plan, count);
  if (games <= MAX_TOURNAMENT_GAMES) return null;
  return {
    code: 'limit-reached',
    detail: `${count} entrants could play ${games} games, and a tournament has at most ${MAX_TOURNAMENT_GAMES}.`,
  };
}

/** Why a tournament cannot be created. The range of each field is the schema's to check. */
export function checkPlan(plan: Plan, entrantCount: number): PlanRefusal | null {
  if (plan.format === 'swiss' || plan.rounds === null) return checkEntries(plan, entrantCount);
  return {
    code: 'invalid-request',
    detail: `Only a Swiss takes \`rounds\`. Those of a ${plan.format} follow from its entrants.`,
  };
}

export function checkStart(plan: Plan, entrantCount: number): PlanRefusal | null {
  if (entrantCount < MIN_ENTRANTS) {
    return {
      code: 'too-few-entrants',
      detail: `A tournament needs ${MIN_ENTRANTS} entrants, and this one has ${entrantCount}.`,
    };
  }
  const most = roundsToMeetAll(entrantCount);
  const rounds = roundCount(plan, entrantCount);
  if (rounds <= most) return checkPlan(plan, entrantCount);
  return {
    code: 'too-many-rounds',
    detail: `${entrantCount} entrants have all met after round ${most}, and this Swiss has ${rounds} rounds. Start it with its rounds set to ${most}, or wait for more entrants.`,
  };
}
