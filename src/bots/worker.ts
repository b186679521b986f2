// What the pool's threads run. Each export is one kind of task.
import { rulesOf } from '../domain/built-in.js';
import type { Budget, Hint, Judgement, Level, Mind, Situation } from '../domain/mind.js';
import { quickRandom } from '../domain/random.js';
import type { Tagged } from '../domain/rules.js';

export type Question = Readonly<{ type: string; situation: Situation; ms: number }>;

export type ChooseTask = Question & Readonly<{ level: Level; seed: string }>;
export type HintTask = Question & Readonly<{ seed: string }>;
export type JudgeTask = Question & Readonly<{ played: Tagged }>;

async function prepare({ type, ms }: Question): Promise<Readonly<{ mind: Mind; budget: Budget }>> {
  const mind = await rulesOf(type).mind?.load();
  if (mind === undefined) throw new Error(`The game type ${type} has no mind.`);
  const start = performance.now();
  return { mind, budget: { usedShare: () => (performance.now() - start) / ms } };
}

export async function choose(task: ChooseTask): Promise<Tagged> {
  const { mind, budget } = await prepare(task);
  return mind.choose(task.situation, task.level, quickRandom(task.seed), budget);
}

export async function hint(task: HintTask): Promise<Hint> {
  const { mind, budget } = await prepare(task);
  return mind.hint(task.situation, quickRandom(task.seed), budget);
}

export async function judge(task: JudgeTask): Promise<Judgement | null> {
  const { mind, budget } = await prepare(task);
  return mind.judge?.(task.situation, task.played, budget) ?? null;
}
