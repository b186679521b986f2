import type { Card } from '../cards/card.js';
import { chipsText } from '../cards/chips.js';
import { leftLine } from '../cards/house-table.js';
import { actorOf } from '../cards/timeouts.js';
import type { Notation } from '../../core/rules.js';
import { BEST_TOTAL, countOf, countText, insurancePayout, isNatural, type Hand } from './hand.js';
import type { Event, HandEnded, ShownHand } from './schemas.js';

function cardsText(cards: readonly Card[], isBlackjack: boolean): string {
  const count = countOf(cards);
  const bust = count.total > BEST_TOTAL ? ', bust' : '';
  return `${cards.join(' ')} (${isBlackjack ? 'blackjack' : countText(count)}${bust})`;
}

const handText = ({ cards, status }: Hand): string => cardsText(cards, status === 'blackjack');

function gainText(gain: number): string {
  if (gain === 0) return 'pushes';
  return `${gain > 0 ? 'wins' : 'loses'} ${chipsText(Math.abs(gain))}`;
}

const shownText = (hand: ShownHand): string =>
  `${gainText(hand.payout - hand.bet)} with ${handText(hand)}`;

function endLines(ended: HandEnded, names: readonly string[]): string[] {
  const { dealer, shown, insurance, stacks } = ended;
  const seatLines = shown.flatMap((hands, seat) => {
    if (hands.length === 0) return [];
    const results = hands.map(shownText);
    const paid = insurance[seat] ?? 0;
    if (paid > 0) results.push(`${gainText(insurancePayout(paid, dealer) - paid)} on insurance`);
    return [`${names[seat]} ${results.join(', ')}, and has ${chipsText(stacks[seat] ?? 0)}`];
  });
  return [`Dealer has ${cardsText(dealer, isNatural(dealer))}`, ...seatLines];
}

const VERBS = {
  hit: 'hits',
  stand: 'stands',
  double: 'doubles',
  split: 'splits',
  surrender: 'surrenders',
} as const;

function lines(event: Event, names: readonly string[]): string[] {
  switch (event.type) {
    case 'bet-placed':
      return [`${names[event.seat]} bets ${chipsText(event.amount)}`];
    case 'sat-out':
      return [`${actorOf(event, names)} sits out`];
    case 'shuffled':
      return ['The shoe is shuffled'];
    case 'dealt':
      return [
        `Hand ${event.hand}: the dealer shows ${event.upCard}`,
        ...event.playerHands.flatMap((hands, seat) =>
          hands.map((hand) => `${names[seat]} has ${handText(hand)}`),
        ),
      ];
    case 'insurance-decided':
      return event.amount === 0
        ? [`${actorOf(event, names)} declines insurance`]
        : [`${names[event.seat]} takes insurance for ${chipsText(event.amount)}`];
    case 'peeked':
      return [`Dealer peeks: ${event.blackjack ? 'blackjack' : 'no blackjack'}`];
    case 'played':
      return [
        `${actorOf(event, names)} ${VERBS[event.play]}: ${event.hands.map(handText).join(' and ')}`,
      ];
    case 'hand-ended':
      return endLines(event, names);
    case 'readied':
      return [];
    default:
      return [leftLine(event, names)];
  }
}

export const notation: Notation<Event> = {
  describe: lines,
  csv: {
    columns: ['action', 'amount', 'cards', 'dealer', 'payouts', 'stacks'],
    cells(events) {
      const [first] = events;
      const played = first?.type === 'played' ? first : undefined;
      const dealt = events.find((event) => event.type === 'dealt');
      const ended = events.find((event) => event.type === 'hand-ended');
      const hands = played?.hands ?? dealt?.playerHands.flat();
      return [
        played?.play ?? first?.type ?? null,
        first && 'amount' in first ? first.amount : null,
        hands?.map(({ cards }) => cards.join(' ')).join(' / ') ?? null,
        ended?.dealer.join(' ') ?? dealt?.upCard ?? null,
        ended?.payouts.join(' ') ?? null,
        ended?.stacks.join(' ') ?? null,
      ];
    },
  },
};
