// Checks a game's dice from its seed and its history, trusting no verdict of the server's.
import type { Entry } from '../../../client/index.js';
import type { GameOf } from '../../games/board.js';
import { commitmentOf, pairOf } from './draws.js';

export type Finding = Readonly<{ rolls: number } | { fault: string }>;

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

function seedFault(seed: string, commitment: string, noted: string): string | null {
  if (noted !== '' && noted.toLowerCase() !== commitment)
    return 'the game now shows another commitment than the one you gave.';
  const isTrue = /^[\da-f]{64}$/.test(seed) && commitmentOf(seed) === commitment;
  return isTrue ? null : 'the seed does not hash to the commitment.';
}

function rollFault(seed: string, entries: readonly Entry[]): string | null {
  for (const { number, seat, move, entropy, events } of entries) {
    const shown = events.flatMap((event) =>
      event.type === 'rolled' ? [[event.seat, event.dice]] : [],
    );
    const drawn = move === null ? [] : [[seat, pairOf(seed, number, entropy)]];
    if (!isSame(shown, drawn)) return `step ${number} does not show the dice that the seed gives.`;
  }
  return null;
}

/** True rolls prove little unless they are the ones that were counted. */
function countFault({ players, state }: GameOf<'dice'>, entries: readonly Entry[]): string | null {
  let pairs: (number[] | null)[] = players.map(() => null);
  let totals = players.map(() => 0);
  for (const event of entries.flatMap(({ events }) => events)) {
    if (event.type === 'rolled') {
      if (pairs[event.seat] !== null) return `a player rolled twice in round ${event.round}.`;
      pairs[event.seat] = event.dice;
    } else if (event.type === 'resigned') {
      pairs[event.seat] = null;
    } else if (event.type === 'round-ended') {
      totals = totals.map((total, seat) =>
        (pairs[seat] ?? []).reduce((sum, die) => sum + die, total),
      );
      if (!isSame([event.dice, event.scores], [pairs, totals]))
        return `round ${event.round} counts other dice than were rolled.`;
      pairs = players.map(() => null);
    }
  }
  return isSame(state.scores, totals) ? null : 'the final scores are not the sums of the dice.';
}

function gapFault({ version }: GameOf<'dice'>, entries: readonly Entry[]): string | null {
  const isWhole =
    entries.length === version + 1 && entries.every(({ number }, index) => number === index);
  return isWhole ? null : 'steps are missing from the history.';
}

/** `noted` is the commitment that the reader saw at the start, or empty. */
export function checkDice(game: GameOf<'dice'>, entries: readonly Entry[], noted: string): Finding {
  const { seed, commitment } = game.fairness;
  if (seed === null) return { fault: 'the server has not revealed the seed.' };
  const fault =
    seedFault(seed, commitment, noted) ??
    gapFault(game, entries) ??
    rollFault(seed, entries) ??
    countFault(game, entries);
  return fault === null ? { rolls: entries.filter(({ move }) => move !== null).length } : { fault };
}
