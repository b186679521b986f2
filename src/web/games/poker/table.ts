// A hand in play and a finished one, in the one form in which the felt shows both.
import { capitalised } from '../../capitalised.js';
import type { GameOf } from '../board.js';

export type PokerGame = GameOf<'texas-holdem' | 'omaha'>;
type State = PokerGame['state'];
export type EndedHand = NonNullable<State['lastHand']>;

export type Place = Readonly<{
  cards: readonly (string | null)[];
  stack: number;
  bet: number;
  won: number;
  note: string | null;
}>;

export type Table = Readonly<{
  hand: number;
  button: number;
  board: readonly string[];
  pots: readonly number[];
  /** The cards that won the main pot. */
  winningCards: readonly string[];
  places: readonly Place[];
}>;

const STATUS_NOTES = {
  playing: null,
  'all-in': 'All-in',
  folded: 'Folded',
  out: 'Out',
  left: 'Left',
} as const;

const backsOf = ({ type }: PokerGame): null[] =>
  Array.from({ length: type === 'omaha' ? 4 : 2 }, () => null);

function hasChecked({ actions, street }: State, seat: number): boolean {
  const latest = actions.findLast((action) => action.seat === seat);
  return latest?.street === street && latest.action === 'check';
}

export function tableInPlay(game: PokerGame): Table {
  const { state } = game;
  return {
    hand: state.hand,
    button: state.button,
    board: state.board,
    pots: state.pots.map(({ amount }) => amount),
    winningCards: [],
    places: state.statuses.map((status, seat) => ({
      cards:
        state.holeCards[seat] ?? (status === 'playing' || status === 'all-in' ? backsOf(game) : []),
      stack: state.stacks[seat] ?? 0,
      bet: state.bets[seat] ?? 0,
      won: 0,
      note: STATUS_NOTES[status] ?? (hasChecked(state, seat) ? 'Checked' : null),
    })),
  };
}

export function finishedTable(game: PokerGame, ended: EndedHand, before: State | null): Table {
  const { pots, handNames } = ended;
  // A hand that was called off after this one may have moved chips.
  const isFinal = game.status !== 'active' && ended.hand === game.state.lastHand?.hand;
  return {
    hand: ended.hand,
    button: ended.button,
    board: ended.board,
    pots: pots.map(({ amount }) => amount),
    winningCards: pots[0]?.winners.flatMap((seat) => ended.bestCards[seat] ?? []) ?? [],
    places: (isFinal ? game.state : ended).stacks.map((stack, seat) => {
      const isIn = pots.some(({ seats }) => seats.includes(seat));
      const handName = handNames[seat];
      const absence = game.state.statuses[seat] === 'left' ? 'Left' : stack > 0 ? 'Folded' : 'Out';
      return {
        cards: ended.shown[seat] ?? before?.holeCards[seat] ?? (isIn ? backsOf(game) : []),
        stack,
        bet: 0,
        won: ended.payouts[seat] ?? 0,
        note: handName ? capitalised(handName) : isIn ? null : absence,
      };
    }),
  };
}

export const isFresh = ({ actions }: State): boolean =>
  actions.every(({ action }) => action === 'ante' || action.endsWith('-blind'));
