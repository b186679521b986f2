// What a seat may do, and what that does to its chips and cards.
import { betRefusal } from '../cards/bet-limits.js';
import type { Card } from '../cards/card.js';
import { chipsText } from '../cards/chips.js';
import { stackOf, withChips } from '../cards/house-table.js';
import type { Random } from '../../core/random.js';
import { refuse, type IllegalMove, type Seat, type Step } from '../../core/rules.js';
import { ACE, handOf, insuranceCost, pairValue, type Hand } from './hand.js';
import { PLAYS, type Event, type Move, type Phase, type Place, type Play } from './schemas.js';
import { draw } from './shoe.js';
import { activeHand, handAt, handsOf, type State } from './state.js';

const MAX_HANDS = 4;

const phaseOf = ({ type }: Move): Phase =>
  type === 'bet' ? 'betting' : type === 'insurance' ? 'insurance' : 'playing';

const WHAT_IS_DUE: Readonly<Record<Phase, string>> = {
  betting: 'No cards are dealt yet. Place a bet first.',
  insurance: 'The dealer shows an ace. Take or decline insurance first.',
  playing: 'The cards are dealt. Play your hand: hit or stand, for example.',
};

// Fixed texts, because `legalMoves` asks for them at every turn.
const NOT_TWO_CARDS = refuse('cannot-double', 'You can double only on two cards. Hit or stand.');
const NOT_A_PAIR = refuse('cannot-split', 'You can split only two cards of equal value.');
const TOO_MANY_HANDS = refuse('too-many-hands', `You can split into ${MAX_HANDS} hands at most.`);
const NO_SURRENDER = refuse('surrender-not-offered', 'This table has no surrender. Play the hand.');
const LATE_SURRENDER = refuse(
  'cannot-surrender',
  'You can surrender only your first two cards, before any hit or split.',
);

function costRefusal(state: State, seat: Seat, what: string, cost: number): IllegalMove | null {
  const stack = stackOf(state, seat);
  if (cost <= stack) return null;
  return refuse(
    'insufficient-chips',
    `You have ${chipsText(stack)} chips; you cannot ${what} for ${chipsText(cost)}.`,
  );
}

const insuranceCostFor = (state: State, seat: Seat): number => insuranceCost(state.bets[seat] ?? 0);

function insuranceRefusal(state: State, seat: Seat): IllegalMove | null {
  const cost = insuranceCostFor(state, seat);
  if (cost > 0) return costRefusal(state, seat, 'take insurance', cost);
  return refuse('bet-too-small', 'A bet of 1 chip is too small to insure. Decline insurance.');
}

function playRefusal(state: State, place: Place, play: Play): IllegalMove | null {
  const { seat } = place;
  const { cards, bet } = handAt(state, place);
  const handCount = handsOf(state, seat).length;
  switch (play) {
    case 'double':
      return cards.length === 2 ? costRefusal(state, seat, play, bet) : NOT_TWO_CARDS;
    case 'split':
      if (pairValue(cards) === null) return NOT_A_PAIR;
      return handCount < MAX_HANDS ? costRefusal(state, seat, play, bet) : TOO_MANY_HANDS;
    case 'surrender':
      if (!state.rules.surrender) return NO_SURRENDER;
      return cards.length === 2 && handCount === 1 ? null : LATE_SURRENDER;
    default:
      return null;
  }
}

export function moveRefusal(state: State, seat: Seat, move: Move): IllegalMove | null {
  if (phaseOf(move) !== state.phase) return refuse('wrong-phase', WHAT_IS_DUE[state.phase]);
  if (move.type === 'bet') return betRefusal(state.rules, stackOf(state, seat), move.amount);
  if (move.type === 'insurance') return move.take ? insuranceRefusal(state, seat) : null;
  return playRefusal(state, activeHand(state) as Place, move.type);
}

const CHOICES: readonly Move[] = [
  { type: 'insurance', take: false },
  { type: 'insurance', take: true },
  ...PLAYS.map((type) => ({ type })),
];

export function legalMoves(state: State, seat: Seat): Move[] {
  if (state.phase !== 'betting')
    return CHOICES.filter((move) => moveRefusal(state, seat, move) === null);
  const { minBet, maxBet } = state.rules;
  const max = Math.min(maxBet, stackOf(state, seat));
  return [{ type: 'bet', amount: minBet, min: minBet, max }];
}

const CARDS_DRAWN = { hit: 1, stand: 0, double: 1, split: 2, surrender: 0 } as const;

function handsAfter(play: Play, { cards, bet }: Hand, drawn: readonly Card[]): Hand[] {
  if (play === 'hit') return [handOf([...cards, ...drawn], bet)];
  if (play === 'double') return [handOf([...cards, ...drawn], 2 * bet, 'doubled')];
  if (play !== 'split') return [handOf(cards, bet, play === 'stand' ? 'stood' : 'surrendered')];
  const status = pairValue(cards) === ACE ? 'stood' : 'playing';
  return cards.map((card, index) => handOf([card, drawn[index] as Card], bet, status));
}

function playHand(state: State, play: Play, random: Random): Step<State, Event> {
  const place = activeHand(state) as Place;
  const { seat, index } = place;
  const hand = handAt(state, place);
  const { cards, shoe } = draw(state.shoe, CARDS_DRAWN[play], random);
  const hands = handsAfter(play, hand, cards);
  const addedStake = hands.reduce((sum, { bet }) => sum + bet, -hand.bet);
  const playerHands = state.playerHands.with(
    seat,
    handsOf(state, seat).toSpliced(index, 1, ...hands),
  );
  return {
    state: withChips({ ...state, shoe, playerHands }, seat, -addedStake),
    events: [{ type: 'played', seat, index, play, hands }],
  };
}

/** For a move that `moveRefusal` lets through. */
export function makeMove(state: State, seat: Seat, move: Move, random: Random): Step<State, Event> {
  if (move.type === 'bet') {
    const { amount } = move;
    return {
      state: withChips({ ...state, bets: state.bets.with(seat, amount) }, seat, -amount),
      events: [{ type: 'bet-placed', seat, amount }],
    };
  }
  if (move.type === 'insurance') {
    const amount = move.take ? insuranceCostFor(state, seat) : 0;
    return {
      state: withChips({ ...state, insurance: state.insurance.with(seat, amount) }, seat, -amount),
      events: [{ type: 'insurance-decided', seat, amount }],
    };
  }
  return playHand(state, move.type, random);
}
