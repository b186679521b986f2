// How a game's levels fare against each other, on the threads that a server would use.
import { SLOTS, type EnginePool } from '../../bots/engine-pool.js';
import type { BotLevel } from '../../domain/core/bots.js';
import { seatsToAct } from '../../domain/core/entries.js';
import type { Game } from '../../domain/core/game.js';
import { isRefusal, type Seat } from '../../domain/core/rules.js';
import { thrownText } from '../../domain/core/rules-fault.js';
import { play } from '../../domain/core/turns.js';
import { observationOf } from '../../domain/core/view.js';
import {
  CheckFault,
  counted,
  goesOn,
  newGame,
  percent,
  type Stage,
  type Trial,
} from './check-trial.js';

type Pair = readonly [BotLevel, BotLevel];

/** `points` has the first level's 1, ½ or 0 for each game. */
type Match = Readonly<{ pair: Pair; points: number[] }>;

async function afterBotsMove(
  { rules }: Trial,
  pool: EnginePool,
  game: Game,
  seat: Seat,
  level: BotLevel,
): Promise<Game> {
  const observation = observationOf(rules, game.options, game.position.state, seat);
  const turn = { rules, observation, level, shareKey: 'check', isExhibition: true };
  const chosen = await pool
    .choose({ ...turn, signal: new AbortController().signal })
    .catch((cause: unknown) => {
      const isOverrun = cause instanceof Error && cause.name === 'AbortError';
      const why = isOverrun ? 'It overran its time' : thrownText(cause);
      throw new Error(`The level ${level} failed at move ${game.version + 1}. ${why}.`, { cause });
    });
  const move = rules.schemas.move.parse(chosen);
  const change = play(rules, game, { seat, move }, { at: 0, entropy: null });
  if (!isRefusal(change)) return change.game;
  throw new Error(`The level ${level} chose ${JSON.stringify(move)}. ${change.detail}`);
}

/** The two take the seats in turn. Gives the points of the one in seat 0, or null if time is up. */
async function playOut(
  trial: Trial,
  pool: EnginePool,
  [even, odd]: Pair,
  seed: number,
  isOff: () => boolean,
): Promise<number | null> {
  let game = newGame(trial, seed);
  while (goesOn(game)) {
    if (isOff()) return null;
    const [seat = 0] = seatsToAct(trial.rules, game.position);
    game = await afterBotsMove(trial, pool, game, seat, seat % 2 === 0 ? even : odd);
  }
  const places = game.position.outcome?.places ?? [1, 1];
  const bestPlace = (side: number): number =>
    Math.min(...places.filter((_, seat) => seat % 2 === side));
  return (1 + Math.sign(bestPlace(1) - bestPlace(0))) / 2;
}

function matchLine({ pair: [first, second], points }: Match, width: number): string {
  const names = `  ${`${first} against ${second}:`.padEnd(width)} `;
  if (points.length === 0) return `${names}no time for a game from each seat; give --bot-games`;
  const [won = 0, drawn = 0, lost] = [1, 0.5, 0].map(
    (value) => points.filter((got) => got === value).length,
  );
  return `${names}won ${won}, drew ${drawn}, lost ${lost} (${percent(won + drawn / 2, points.length)} of the points in ${counted(points.length, 'game')})`;
}

export async function measureLevels(
  trial: Trial,
  pool: EnginePool,
  stage: Stage,
): Promise<string[]> {
  const levels = pool.levelsFor(trial.rules);
  const matches = levels.flatMap((later, index) =>
    levels.slice(0, index).map((earlier): Match => ({ pair: [later, earlier], points: [] })),
  );
  // Round by round, so that every pair has had about as many games when time is up.
  const due = Array.from({ length: stage.count / 2 }, (_, round) => trial.firstSeed + round)
    .flatMap((seed) => matches.map((match) => ({ match, seed })))
    .values();
  let fault: CheckFault | undefined;
  let done = 0;
  const isOff = (): boolean => fault !== undefined || stage.isLate();

  async function playDue(): Promise<void> {
    for (const { match, seed } of due) {
      const [first, second] = match.pair;
      try {
        const opening = await playOut(trial, pool, [first, second], seed, isOff);
        const swapped = await playOut(trial, pool, [second, first], seed, isOff);
        // One game without its twin would count a seat's advantage as a level's.
        if (opening === null || swapped === null) return;
        match.points.push(opening, 1 - swapped);
      } catch (cause) {
        fault ??= new CheckFault(seed, '--runs 0 --games 0 --bot-games 2', cause);
        return;
      }
      stage.showProgress((done += 2), stage.count * matches.length);
    }
  }

  await Promise.all(Array.from({ length: SLOTS }, playDue));
  if (fault !== undefined) throw fault;
  const width = Math.max(...matches.map(({ pair }) => `${pair.join(' against ')}:`.length));
  return [
    `Levels, with ${pool.thinkMs} ms a move and the seats swapped`,
    ...matches.map((match) => matchLine(match, width)),
  ];
}
