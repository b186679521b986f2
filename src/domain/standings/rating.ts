import { eloOf, levelOf } from '../core/bots.js';
import type { Player } from '../core/player.js';

/** OpenSkill's belief about a player: the mean, and how unsure it is. */
export type Skill = Readonly<{ mu: number; sigma: number }>;

export const NEWCOMER: Skill = { mu: 25, sigma: 25 / 3 };

/** These bots' skills are fixed, so that they anchor everybody else's. Other levels earn theirs. */
const BOT_SKILLS = new Map<string | undefined, Skill>([
  ['easy', { mu: 13, sigma: 2 }],
  ['medium', { mu: 23, sigma: 2 }],
  ['hard', { mu: 33, sigma: 2 }],
  ['expert', { mu: 43, sigma: 2 }],
]);

const NEWCOMER_RATING = 1000;
const POINTS_PER_UNIT = 40;

/** The number that people see: a skill that the player very likely has at least. */
export const ratingOf = ({ mu, sigma }: Skill): number =>
  Math.round(NEWCOMER_RATING + POINTS_PER_UNIT * (mu - 3 * sigma));

/** A bot that is held to an Elo has that as its rating, and never more than at full strength. */
export function fixedSkillOf(player: Player): Skill | undefined {
  const [skill, elo] = [BOT_SKILLS.get(levelOf(player)), eloOf(player)];
  if (skill === undefined || elo === undefined) return skill;
  return { ...skill, mu: skill.mu + Math.min(0, elo - ratingOf(skill)) / POINTS_PER_UNIT };
}

/** Each seat's skill after a game that ended with these places. */
export async function skillsAfter(
  skills: readonly Skill[],
  places: readonly number[],
): Promise<Skill[]> {
  // Loaded on first use: it is over a hundred packages, and dice needs none of them.
  const { rate } = await import('openskill');
  const teams = skills.map(({ mu, sigma }) => [{ mu, sigma }]);
  return rate(teams, { rank: [...places] }).flat();
}
