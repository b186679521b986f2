import { capitalised } from '../../capitalised.js';
import type { GameOf, Move } from '../board.js';
import { chipsText, netText } from '../cards/words.js';

export type BlackjackGame = GameOf<'blackjack'>;
type State = BlackjackGame['state'];
type EndedHand = NonNullable<State['lastHand']>;
export type Hand = State['playerHands'][number][number] | EndedHand['shown'][number][number];

export function moveText(move: Move): string {
  if (move.type === 'bet' && 'amount' in move) return `Bet ${chipsText(move.amount)}`;
  if (move.type === 'insurance') return move.take ? 'Take insurance' : 'No insurance';
  return capitalised(move.type);
}

export function handText(hand: Hand): string {
  const word = 'result' in hand ? hand.result : hand.status;
  if (word === 'blackjack') return 'Blackjack';
  const total = `${hand.soft ? 'Soft ' : ''}${hand.total}`;
  return word === 'playing' ? total : `${total} · ${capitalised(word)}`;
}

/** Why a seat has no cards, if it is not simply waiting for the deal. */
export function absenceOf({ left, outOfChips, bets }: State, seat: number): string | null {
  if (left.includes(seat)) return 'Left';
  if (outOfChips.includes(seat)) return 'Out of chips';
  return bets[seat] === 0 ? 'Sits out' : null;
}

export const summaryOf = ({ shown, net }: EndedHand, names: readonly string[]): string[] =>
  shown.flatMap((hands, seat) =>
    hands.length === 0 ? [] : `${names[seat]} ${netText(net[seat] ?? 0)}.`,
  );
