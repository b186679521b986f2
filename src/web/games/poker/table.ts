// A hand in play and a finished one, in the one form in which the felt shows both.
import { namesOf, type GameOf } from '../board.js';
import { dealsAtOnce } from '../cards/finished-hand.js';
import { namedPots, winLines, type NamedPot } from './words.js';

export type PokerGame = GameOf<'texas-holdem' | 'omaha'>;
type State = PokerGame['state'];
type EndedHand = NonNullable<State['lastHand']>;

export type Place = Readonly<{
  cards: readonly (string | null)[];
  stack: number;
  bet: number;
  won: number;
  isAllIn: boolean;
  note: string | null;
}>;

export type Table = Readonly<{
  hand: number;
  button: number;
  board: readonly string[];
  pots: readonly NamedPot[];
  /** The cards that won the main pot. */
  winningCards: readonly string[];
  places: readonly Place[];
  handName: string | null;
  /** At a table that deals at once: how the hand before went, until the flop takes its place. */
  lastResult: string | null;
}>;

const STATUS_NOTES = {
  playing: null,
  'all-in': null,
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
  const last = dealsAtOnce(game) && state.board.length === 0 ? state.lastHand : null;
  return {
    handName: state.handName,
    lastResult: last && winLines(last, namesOf(game)).join(' '),
    hand: state.hand,
    button: state.button,
    board: state.board,
    pots: namedPots(state.pots),
    winningCards: [],
    places: state.statuses.map((status, seat) => ({
      cards:
        state.holeCards[seat] ?? (status === 'playing' || status === 'all-in' ? backsOf(game) : []),
      stack: state.stacks[seat] ?? 0,
      bet: state.bets[seat] ?? 0,
      won: 0,
      isAllIn: status === 'all-in',
      note: STATUS_NOTES[status] ?? (hasChecked(state, seat) ? 'Checked' : null),
    })),
  };
}

export function finishedTable(game: PokerGame, ended: EndedHand): Table {
  const { pots } = ended;
  const ownCards = game.state.hand === ended.hand ? game.state.holeCards : [];
  // A hand that was called off after this one may have moved chips.
  const isFinal = game.status !== 'active';
  return {
    handName: null,
    lastResult: null,
    hand: ended.hand,
    button: ended.button,
    board: ended.board,
    pots: namedPots(pots),
    winningCards: pots[0]?.winners.flatMap((seat) => ended.bestCards[seat] ?? []) ?? [],
    places: (isFinal ? game.state : ended).stacks.map((stack, seat) => {
      const isIn = pots.some(({ seats }) => seats.includes(seat));
      const absence = game.state.statuses[seat] === 'left' ? 'Left' : stack > 0 ? 'Folded' : 'Out';
      return {
        cards: ended.shown[seat] ?? ownCards[seat] ?? (isIn ? backsOf(game) : []),
        stack,
        bet: 0,
        won: ended.payouts[seat] ?? 0,
        isAllIn: false,
        note: isIn ? null : absence,
      };
    }),
  };
}

export const isFresh = ({ actions }: State): boolean =>
  actions.every(({ action }) => action === 'ante' || action.endsWith('-blind'));
