// What the dealer does once every seat has acted: deal, or turn the cards over and pay.
import { DECK } from '../cards/card.js';
import { afterHand } from '../cards/house-table.js';
import { nameBeside } from '../cards/kickers.js';
import { shuffled, type Random } from '../../core/random.js';
import type { Seat, Step } from '../../core/rules.js';
import { HAND_SIZE, namedHand, rankHand } from './ranking.js';
import { presetCards, type Event, type Hand, type HandEnded, type SeatResult } from './schemas.js';
import { gainsOf, netGain, qualifies, showdown, totalBet } from './settlement.js';
import { clearHand, handNumber, isDealt, leastCost, seatsToAct, type State } from './state.js';

function deal(state: State, random: Random): Step<State, Event> {
  const preset = state.preset ?? {};
  const taken = presetCards(preset);
  const deck = shuffled(
    DECK.filter((card) => !taken.includes(card)),
    random,
  );
  const draw = (): Hand => deck.splice(0, HAND_SIZE);
  const holeCards = state.bets.map((bets, seat) => bets && (preset.holeCards?.[seat] ?? draw()));
  return {
    state: { ...state, preset: null, holeCards, dealer: preset.dealer ?? draw() },
    events: [{ type: 'dealt', hand: handNumber(state), holeCards }],
  };
}

function resultOf(state: State, seat: Seat, dealer: Hand): SeatResult | null {
  const bets = state.bets[seat];
  const cards = state.holeCards[seat];
  if (!bets || !cards) return null;
  const hand = rankHand(cards);
  const isFolded = state.folded.includes(seat);
  const result = isFolded ? 'fold' : showdown(hand, rankHand(dealer));
  const gains = gainsOf(bets, hand, result);
  const handName = isFolded ? null : nameBeside(namedHand(cards), [namedHand(dealer)]);
  return { result, handName, bets, gains, net: netGain(gains) };
}

function payOut(state: State): Step<State, Event> {
  const dealer = state.dealer ?? [];
  const shown = state.holeCards.map((cards, seat) => (state.folded.includes(seat) ? null : cards));
  const rivals = shown.filter((cards) => cards !== null).map(namedHand);
  const results = state.bets.map((_bets, seat) => resultOf(state, seat, dealer));
  const payouts = results.map((result) => (result ? totalBet(result.bets) + result.net : 0));
  const stacks = state.stacks.map((stack, seat) => stack + (payouts[seat] ?? 0));
  const lastHand: HandEnded = {
    type: 'hand-ended',
    hand: handNumber(state),
    board: [],
    dealer,
    dealerHandName: nameBeside(namedHand(dealer), rivals),
    dealerQualifies: qualifies(rankHand(dealer)),
    shown,
    results,
    payouts,
    stacks,
  };
  return {
    state: afterHand({ ...clearHand(state), stacks, lastHand }, leastCost(state)),
    events: [lastHand],
  };
}

function dealerStep(state: State, random: Random): Step<State, Event> {
  if (state.ended !== null) return { state: clearHand(state), events: [] };
  if (seatsToAct(state).length > 0) return { state, events: [] };
  if (isDealt(state)) return payOut(state);
  // Where all sit out there is no hand, and bets are asked for again.
  if (state.bets.every((bets) => bets === null)) return { state: clearHand(state), events: [] };
  return deal(state, random);
}

/** A seat's step, and then the dealer's if that is due. */
export function withDealer(step: Step<State, Event>, random: Random): Step<State, Event> {
  const { state, events } = dealerStep(step.state, random);
  return { state, events: [...step.events, ...events] };
}
