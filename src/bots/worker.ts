// What the pool's threads run. Each export is one kind of task.
import type { Attempt } from '../domain/archive/judging.js';
import { rulesOf } from '../domain/games/built-in.js';
import type { Budget, Hint, Judgement, Level, Engine, Observation } from '../domain/core/engine.js';
import { quickRandom } from '../domain/core/random.js';
import type { Tagged } from '../domain/core/rules.js';

export type Question = Readonly<{ type: string; observation: Observation; ms: number }>;

export type ChooseTask = Question & Readonly<{ level: Level; seed: string }>;
export type HintTask = Question & Readonly<{ seed: string }>;
export type JudgeTask = Question & Readonly<{ played: Tagged; next?: Judgement }>;

async function prepare({
  type,
  ms,
}: Question): Promise<Readonly<{ engine: Engine; budget: Budget }>> {
  const engine = await rulesOf(type).engine?.load();
  if (engine === undefined) throw new Error(`The game type ${type} has no engine.`);
  const start = performance.now();
  return { engine, budget: { usedShare: () => (performance.now() - start) / ms } };
}

export async function choose(task: ChooseTask): Promise<Tagged> {
  const { engine, budget } = await prepare(task);
  return engine.choose(task.observation, task.level, quickRandom(task.seed), budget);
}

export async function hint(task: HintTask): Promise<Hint> {
  const { engine, budget } = await prepare(task);
  return engine.hint(task.observation, quickRandom(task.seed), budget);
}

export async function judge(task: JudgeTask): Promise<Attempt> {
  const { engine, budget } = await prepare(task);
  const judgement = engine.judge?.(task.observation, task.played, budget, task.next) ?? null;
  return { judgement, usedShare: budget.usedShare() };
}
