// How long a game lasts and who wins it, when everybody plays at random.
import { MAX_ENTRIES_OF_BOTS, playAtRandom } from '../../domain/core/bots.js';
import { seatsToAct } from '../../domain/core/entries.js';
import type { Game } from '../../domain/core/game.js';
import type { Outcome } from '../../domain/core/outcome.js';
import { pick } from '../../domain/core/random.js';
import { randomOf } from '../../testing/random-play.js';
import {
  CheckFault,
  counted,
  goesOn,
  newGame,
  percent,
  unlessStuck,
  type Stage,
  type Trial,
} from './check-trial.js';

type Played = Readonly<{ moves: number; outcome: Outcome | null }>;

function playOut(trial: Trial, seed: number): Game {
  const { rules } = trial;
  const random = randomOf(seed, 'choices');
  let game = newGame(trial, seed);
  while (goesOn(game)) {
    const seat = pick(seatsToAct(rules, game.position), random);
    game = playAtRandom(rules, game, seat, random, { at: 0, entropy: null }).game;
  }
  return game;
}

function winsLine(played: readonly Played[], seatCount: number): string {
  const share = (counts: (outcome: Outcome | null) => boolean): string =>
    percent(played.filter(({ outcome }) => counts(outcome)).length, played.length);
  const bySeat = Array.from(
    { length: seatCount },
    (_, seat) => `seat ${seat} ${share((outcome) => outcome?.winners.includes(seat) ?? false)}`,
  );
  // The widest 95% interval that a share of so many games can have.
  const margin = Math.ceil(98 / Math.sqrt(played.length));
  return `Wins: ${bySeat.join(', ')}; draws ${share((outcome) => outcome?.result === 'draw')} (each ±${margin} points)`;
}

export function measureRandomPlay(trial: Trial, stage: Stage): string[] {
  const played: Played[] = [];
  do {
    const seed = trial.firstSeed + played.length;
    try {
      const { version, position } = unlessStuck(() => playOut(trial, seed));
      played.push({ moves: version, outcome: position.outcome });
    } catch (cause) {
      throw new CheckFault(seed, '--runs 0 --games 1', cause);
    }
    stage.showProgress(played.length, stage.count);
  } while (played.length < stage.count && !stage.isLate());

  const lengths = played.map(({ moves }) => moves).sort((a, b) => a - b);
  const median = lengths[Math.floor((lengths.length - 1) / 2)];
  const unfinished = played.filter(({ outcome }) => outcome === null).length;
  return [
    `Random play, ${counted(played.length, 'game')} with ${counted(trial.seatCount, 'seat')}`,
    `  Moves: least ${lengths[0]}, median ${median}, most ${lengths.at(-1)}`,
    ...(trial.seatCount > 1 ? [`  ${winsLine(played, trial.seatCount)}`] : []),
    ...(unfinished > 0
      ? [`  Not over after ${counted(MAX_ENTRIES_OF_BOTS, 'move')}: ${unfinished}`]
      : []),
  ];
}
