// `parlour check`: tests the games of a file, and measures them.
import { EnginePool } from '../../bots/engine-pool.js';
import type { GameType } from '../../domain/core/define-game.js';
import { catalogOf } from '../../domain/games/catalog.js';
import { DefinitionError } from '../../domain/games/own/faults.js';
import { checkBoardFiles } from '../../http/routes/server/board-files.js';
import { checkGame } from '../../testing/index.js';
import { CLEAR_LINE } from '../clear-line.js';
import { CommandError } from '../command-error.js';
import { quoted } from '../shell-quoting.js';
import { withPlace } from './author-code.js';
import { checkPlanOf, DEFAULT_COUNTS, type CheckFlags, type CheckPlan } from './check-flags.js';
import { measureLevels } from './check-levels.js';
import { measureRandomPlay } from './check-random-play.js';
import { secrecyLines } from './check-secrets.js';
import { CheckFault, counted, unlessStuck, type Stage, type Trial } from './check-trial.js';
import { loadGames } from './game-files.js';

type StageName = keyof typeof DEFAULT_COUNTS;

// What a stage may take when its count is not given. A file's games share it.
const STAGE_MS: Readonly<Record<StageName, number>> = {
  runs: 12_000,
  games: 4_000,
  botGames: 20_000,
};

const STAGE_TITLES: Readonly<Record<StageName, string>> = {
  runs: 'Rules',
  games: 'Random play',
  botGames: 'Levels',
};

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

function say(lines: readonly string[]): void {
  showProgress('');
  console.log(lines.join('\n'));
}

function beginStage(name: StageName, plan: CheckPlan, gameCount: number): Stage {
  const endsAt =
    plan[name] === undefined ? performance.now() + STAGE_MS[name] / gameCount : Infinity;
  showProgress(`${STAGE_TITLES[name]}...`);
  return {
    count: plan[name] ?? DEFAULT_COUNTS[name],
    isLate: () => performance.now() > endsAt,
    showProgress: (done, total) => showProgress(`${STAGE_TITLES[name]}: ${done} of ${total} games`),
  };
}

function trialOf(game: GameType, { seats, options, seed }: CheckPlan): Trial {
  const rules = catalogOf([game]).rulesOf(game.type);
  const { min, max } = rules.seats;
  const seatCount = seats ?? Math.min(Math.max(min, 2), max);
  if (seatCount < min || seatCount > max)
    throw new CommandError(
      `${game.title} seats ${[...new Set([min, max])].join(' to ')}, and --seats is ${seatCount}.`,
    );
  const parsed = rules.schemas.options.safeParse(options);
  const flaw = parsed.success
    ? rules.optionsError?.(parsed.data, seatCount)
    : parsed.error.issues[0];
  if (flaw) {
    const path = [flaw.path].flat().join('.');
    throw new CommandError(
      `--options do not fit ${game.title} with ${counted(seatCount, 'seat')}. ${path && `${path}: `}${flaw.message}`,
    );
  }
  return { rules, seatCount, options: rules.withEnd?.(parsed.data) ?? options, firstSeed: seed };
}

function testRules(
  game: GameType,
  trial: Trial,
  seats: number | undefined,
  stage: Stage,
): string[] {
  const seated = seats === undefined ? game : { ...game, seats: { min: seats, max: seats } };
  let done = 0;
  do {
    const seed = trial.firstSeed + done;
    try {
      unlessStuck(() => checkGame(seated, { runs: 1, seed, options: [trial.options as object] }));
    } catch (error) {
      // The cause is the fault itself, without the seed that we name anyway.
      throw new CheckFault(seed, '--runs 1', (error as Error).cause ?? error);
    }
    stage.showProgress((done += 1), stage.count);
  } while (done < stage.count && !stage.isLate());
  return [
    `Rules: no fault in ${counted(done, 'game')}${done < stage.count ? '; give --runs for more' : ''}`,
    ...secrecyLines(game, trial).map((line) => `  ${line}`),
  ];
}

function whyNoLevels({ rules, seatCount }: Trial, pool: EnginePool): string | null {
  if (seatCount < 2) return 'Levels: one seat has nobody to play against';
  return pool.levelsFor(rules).length < 2
    ? 'Levels: only easy. A game with a view needs redeal for more'
    : null;
}

function faultText(fault: CheckFault, file: string, type: string, flags: CheckFlags): string {
  const kept = Object.entries({
    '--type': type,
    '--seats': flags.seats,
    '--options': flags.options,
    '--think-ms': flags.thinkMs,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [flag, quoted(value)]));
  return [
    `${type} failed with the seed ${fault.seed}. ${withPlace(fault)}`,
    `To play that game again: parlour check ${quoted(file)} ${kept.join(' ')} --seed ${fault.seed} ${fault.flags}`,
  ].join('\n');
}

async function checkOne(
  game: GameType,
  trial: Trial,
  plan: CheckPlan,
  gameCount: number,
): Promise<void> {
  const begin = (name: StageName): Stage => beginStage(name, plan, gameCount);
  const pool = new EnginePool({
    thinkMs: plan.thinkMs,
    stockfishPath: null,
  });
  try {
    say([`${game.title} (${game.type})`]);
    await checkBoardFiles(catalogOf([game]));
    await pool.requireModules([trial.rules]);
    if (plan.runs !== 0) say(testRules(game, trial, plan.seats, begin('runs')));
    if (plan.games !== 0) say(measureRandomPlay(trial, begin('games')));
    if (plan.botGames === 0) return;
    const whyNot = whyNoLevels(trial, pool);
    if (whyNot !== null) return say([whyNot]);
    say(await measureLevels(trial, pool, begin('botGames')));
  } finally {
    showProgress('');
    await pool.close();
  }
}

export async function check(file: string, flags: CheckFlags): Promise<void> {
  const plan = checkPlanOf(flags);
  const exported = await loadGames([file]);
  const games = exported.filter(({ type }) => type === (flags.type ?? type));
  if (games.length === 0)
    throw new CommandError(
      `${file} exports no game "${flags.type}". It has: ${exported.map(({ type }) => type).join(', ')}.`,
    );
  const trials = games.map((game) => ({ game, trial: trialOf(game, plan) }));
  for (const [index, { game, trial }] of trials.entries()) {
    if (index > 0) say(['']);
    await checkOne(game, trial, plan, games.length).catch((error: unknown) => {
      if (error instanceof CheckFault)
        throw new CommandError(faultText(error, file, game.type, flags));
      throw error instanceof DefinitionError ? new CommandError(error.message) : error;
    });
  }
}
