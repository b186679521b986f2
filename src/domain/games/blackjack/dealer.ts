// All that happens without a seat's say: the deal, the peek, the dealer's hand and the payout.
import type { Card } from '../cards/card.js';
import { afterHand } from '../cards/house-table.js';
import type { Random } from '../../core/random.js';
import { seatsWhere, type Step } from '../../core/rules.js';
import {
  ACE,
  awaitsDealer,
  countOf,
  dealerDrawsOn,
  handOf,
  insurancePayout,
  isNatural,
  payoutOf,
  resultOf,
  valueOf,
  type Hand,
} from './hand.js';
import type { Event, HandEnded, ShownHand } from './schemas.js';
import { draw, isShuffleDue, shoeForNextHand } from './shoe.js';
import { cleared, seatsToAct, staked, type State } from './state.js';

function deal(state: State, random: Random): Step<State, Event> {
  const seats = seatsWhere(state.bets, (bet) => bet !== null && bet > 0);
  if (seats.length === 0) return { state: cleared(state), events: [] };

  const lap = seats.length + 1;
  const ready = shoeForNextHand(state.shoe, state.rules.decks, random);
  const { cards, shoe } = draw(ready, 2 * lap, random);
  const cardsAt = (place: number): [Card, Card] => [
    cards[place] as Card,
    cards[lap + place] as Card,
  ];
  const playerHands = state.bets.map((bet, seat) => {
    if (!bet) return [];
    const own = cardsAt(seats.indexOf(seat));
    return [handOf(own, bet, isNatural(own) ? 'blackjack' : 'playing')];
  });
  const dealer = cardsAt(seats.length);
  const [upCard] = dealer;
  const dealt: Event = { type: 'dealt', hand: state.handsPlayed + 1, playerHands, upCard };
  const events: Event[] = isShuffleDue(state.shoe) ? [{ type: 'shuffled' }, dealt] : [dealt];

  const phase = valueOf(upCard) === ACE ? 'insurance' : 'playing';
  const next: State = { ...state, phase, shoe, playerHands, dealer };
  if (valueOf(upCard) !== 10) return { state: next, events };
  const peeked = peek(next, random);
  return { state: peeked.state, events: [...events, ...peeked.events] };
}

function peek(state: State, random: Random): Step<State, Event> {
  const peeked = { type: 'peeked', blackjack: isNatural(state.dealer) } as const;
  if (!peeked.blackjack) return { state: { ...state, phase: 'playing' }, events: [peeked] };
  const settled = settle(state, random);
  return { state: settled.state, events: [peeked, ...settled.events] };
}

/** The dealer draws only if some hand's result depends on it. */
function dealerPlays(state: State, random: Random): Pick<State, 'dealer' | 'shoe'> {
  let { dealer, shoe } = state;
  const isContested = state.playerHands.some((hands) => hands.some(awaitsDealer));
  if (!isContested) return { dealer, shoe };
  while (dealerDrawsOn(countOf(dealer), state.rules.hitSoft17)) {
    const drawn = draw(shoe, 1, random);
    dealer = [...dealer, ...drawn.cards];
    shoe = drawn.shoe;
  }
  return { dealer, shoe };
}

function judged(hand: Hand, dealer: readonly Card[]): ShownHand {
  const { cards, bet, total, soft } = hand;
  // The dealer's blackjack ends a hand that nobody has played.
  const status = hand.status === 'playing' ? 'stood' : hand.status;
  const result = resultOf(hand, dealer);
  return { cards, bet, total, soft, status, result, payout: payoutOf(bet, result) };
}

function settle(state: State, random: Random): Step<State, Event> {
  const { dealer, shoe } = dealerPlays(state, random);
  const shown = state.playerHands.map((hands) => hands.map((hand) => judged(hand, dealer)));
  const insurance = state.insurance.map((paid) => paid ?? 0);
  const payouts = shown.map((hands, seat) =>
    hands.reduce((sum, { payout }) => sum + payout, insurancePayout(insurance[seat] ?? 0, dealer)),
  );
  const stacks = state.stacks.map((stack, seat) => stack + (payouts[seat] ?? 0));
  const lastHand: HandEnded = {
    type: 'hand-ended',
    hand: state.handsPlayed + 1,
    board: [],
    dealer,
    dealerTotal: countOf(dealer).total,
    shown,
    insurance,
    payouts,
    net: payouts.map((payout, seat) => payout - staked(state, seat)),
    stacks,
  };
  const paid = cleared({ ...state, shoe, stacks, lastHand });
  return { state: afterHand(paid, state.rules.minBet), events: [lastHand] };
}

const ONCE_ALL_HAVE_ACTED = { betting: deal, insurance: peek, playing: settle } as const;

/** `step`, and then whatever the dealer does until a seat is to act or the game is over. */
export function dealtOn(step: Step<State, Event>, random: Random): Step<State, Event> {
  let { state, events } = step;
  while (state.ended === null && seatsToAct(state).length === 0) {
    const next = ONCE_ALL_HAVE_ACTED[state.phase](state, random);
    state = next.state;
    events = [...events, ...next.events];
  }
  return { state, events };
}
