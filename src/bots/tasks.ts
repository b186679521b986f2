// What an engine is asked, on whichever thread has its game's rules.
import { createContext, Script } from 'node:vm';
import type { Attempt } from '../domain/archive/judging.js';
import type { Hint, Judgement, Observation } from '../domain/core/engine.js';
import { quickRandom } from '../domain/core/random.js';
import type { Rules, Tagged } from '../domain/core/rules.js';
import type { ThinkingContext, RulesEngine } from '../domain/core/rules-engine.js';
import { RulesFault } from '../domain/core/rules-fault.js';

/** `module` is where an owner's game is loaded from. */
export type GameSource = Readonly<{ type: string; module?: string }>;

type Question = GameSource & Readonly<{ observation: Observation; ms: number; seed: string }>;

export type ChooseTask = Question & Readonly<{ level: string }>;
export type HintTask = Question;
export type JudgeTask = Question & Readonly<{ played: Tagged; next?: Judgement }>;

/** How far past its time an owner's code is stopped. On the main thread, everybody waits for it. */
const OVERRUN_MS = { onThread: 2_000, onMainThread: 180 };

const CALL = new Script('call()');
let sandbox: object | undefined;

/** Node stops a script at its timeout also inside what it calls, and the thread lives on. */
function inTime<Result>({ type }: Rules, timeout: number, call: () => Result): Result {
  try {
    return CALL.runInContext(Object.assign((sandbox ??= createContext()), { call }), {
      timeout,
    }) as Result;
  } catch (cause) {
    throw new RulesFault(type, `thinking was stopped after ${timeout} ms, as in an endless loop`, {
      cause,
    });
  }
}

function think<Result>(
  rules: Rules,
  { ms, seed }: Question,
  ask: (engine: RulesEngine, context: ThinkingContext) => Promise<Result>,
): Promise<Result> {
  const { engine } = rules;
  if (engine === undefined) throw new Error(`The game type ${rules.type} has no engine.`);
  const start = performance.now();
  const budget = { usedShare: () => (performance.now() - start) / ms };
  const call = (): Promise<Result> => ask(engine, { random: quickRandom(seed), budget });
  if (engine.module === undefined) return call();
  const overrunMs = engine.module === null ? OVERRUN_MS.onMainThread : OVERRUN_MS.onThread;
  return inTime(rules, Math.ceil(ms + overrunMs), call);
}

export const choose = async (rules: Rules, task: ChooseTask): Promise<Tagged> =>
  think(rules, task, async (engine, context) =>
    engine.choose(task.observation, task.level, context),
  );

export const hint = async (rules: Rules, task: HintTask): Promise<Hint> =>
  think(rules, task, async (engine, context) => {
    if (engine.hint === undefined) throw new Error(`The game type ${rules.type} has no hints.`);
    return engine.hint(task.observation, context);
  });

export const judge = async (rules: Rules, task: JudgeTask): Promise<Attempt> =>
  think(rules, task, async ({ review }, context) => ({
    judgement: (await review?.judge(task.observation, task.played, context, task.next)) ?? null,
    usedShare: context.budget.usedShare(),
  }));

/** What a thread's copy of a game must share with the server's. */
export const signatureOf = ({ format = 1, engine }: Rules): string =>
  JSON.stringify([
    format,
    engine?.levels,
    engine?.hint !== undefined,
    engine?.review !== undefined,
  ]);
