// The dice game as its own two routes see it: whole rounds, rather than single moves.
import { seatsToAct, inSequence } from '../../core/entries.js';
import type { Change, Entry, Game, EntryContext } from '../../core/game.js';
import { refuse, type Refusal, type Rules, type Seat } from '../../core/rules.js';
import { play, turnRefusal } from '../../core/turns.js';
import type { Perspective } from '../../core/view.js';
import type { Pair } from './die.js';
import { dice, diceSourceRefusal, type State } from './rules.js';
import type { Event, Move, Round } from './schemas.js';

export type TimedRound = Round & Readonly<{ at: number }>;

export const isDiceGame = (game: Game): boolean => game.type === dice.type;

export const diceStateOf = (game: Game): State => game.position.state as State;

/** Rolls for each of the perspective's seats that has yet to roll this round. */
export function rollFor(
  game: Game,
  { seats, seat }: Perspective,
  pairs: readonly Pair[] | undefined,
  context: EntryContext,
  rules: Rules = dice,
): Change | Refusal {
  const refusal =
    turnRefusal(rules, game, seat) ?? diceSourceRefusal(diceStateOf(game), pairs !== undefined);
  if (refusal !== null) return refusal;

  const rollers = seatsToAct(rules, game.position).filter((other) => seats.includes(other));
  if (pairs !== undefined && pairs.length !== rollers.length) return wrongCount(rollers, pairs);

  const moves = rollers.map((roller, index) => {
    const move: Move = pairs ? { type: 'roll', dice: pairs[index] } : { type: 'roll' };
    return { seat: roller, move };
  });
  return inSequence(game, moves, (current, move) => play(rules, current, move, context));
}

const wrongCount = (rollers: readonly Seat[], pairs: readonly Pair[]): Refusal =>
  refuse(
    'wrong-dice-count',
    `Send one pair of dice for each seat that is to roll (${rollers.join(', ')}): ` +
      `${rollers.length} expected, ${pairs.length} given.`,
  );

/** The rounds that some entries of a dice game completed. */
export function roundsIn(entries: readonly Entry[]): TimedRound[] {
  const rounds: TimedRound[] = [];
  for (const { events, at } of entries) {
    for (const event of events as readonly Event[]) {
      if (event.type === 'round-ended')
        rounds.push({ round: event.round, dice: event.dice, scores: event.scores, at });
    }
  }
  return rounds;
}
