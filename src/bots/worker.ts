// What the pool's threads run. Each export is one kind of task.
import type { Attempt } from '../domain/archive/judging.js';
import type { Hint } from '../domain/core/engine.js';
import type { Tagged } from '../domain/core/rules.js';
import { loadRules } from './load-rules.js';
import * as tasks from './tasks.js';

export const choose = async (task: tasks.ChooseTask): Promise<Tagged> =>
  tasks.choose(await loadRules(task), task);

export const hint = async (task: tasks.HintTask): Promise<Hint> =>
  tasks.hint(await loadRules(task), task);

export const judge = async (task: tasks.JudgeTask): Promise<Attempt> =>
  tasks.judge(await loadRules(task), task);

export const signature = async (source: tasks.GameSource): Promise<string> =>
  tasks.signatureOf(await loadRules(source));
