import { chipsText } from '../cards/chips.js';
import { leftLine } from '../cards/house-table.js';
import { actorOf } from '../cards/timeouts.js';
import type { Cell, Notation } from '../../core/rules.js';
import { handName } from './ranking.js';
import type { Event, Hand, HandEnded, SeatResult } from './schemas.js';
import type { Gains } from './settlement.js';

const GAIN_NAMES: readonly (readonly [keyof Gains, string])[] = [
  ['ante', 'ante'],
  ['play', 'play'],
  ['anteBonus', 'ante bonus'],
  ['pairPlus', 'Pair Plus'],
];

const handText = (cards: Hand, name: string | null): string => `${cards.join(' ')} (${name})`;

function gainsText({ gains, net }: SeatResult): string {
  const parts = GAIN_NAMES.filter(([bet]) => gains[bet] !== 0).map(
    ([bet, name]) => `${name} ${gains[bet] > 0 ? '+' : ''}${chipsText(gains[bet])}`,
  );
  const total =
    net === 0 ? 'breaks even' : `${net > 0 ? 'wins' : 'loses'} ${chipsText(Math.abs(net))}`;
  return parts.length === 0 ? total : `${total} (${parts.join(', ')})`;
}

function endLines(ended: HandEnded, names: readonly string[]): string[] {
  const seatLines = ended.results.flatMap((result, seat) => {
    if (result === null) return [];
    const cards = ended.shown[seat];
    const did = cards ? `shows ${handText(cards, result.handName)}` : 'has folded';
    const stack = chipsText(ended.stacks[seat] ?? 0);
    return [`${names[seat]} ${did}, ${gainsText(result)} and has ${stack}`];
  });
  const verdict = ended.dealerQualifies ? '' : ' and does not qualify';
  return [
    `The dealer shows ${handText(ended.dealer, ended.dealerHandName)}${verdict}`,
    ...seatLines,
  ];
}

function lines(event: Event, names: readonly string[]): string[] {
  if (event.type === 'hand-ended') return endLines(event, names);
  if (event.type === 'readied') return [];
  if (event.type === 'left') return [leftLine(event, names)];
  if (event.type === 'dealt') {
    const seen = event.holeCards.flatMap((cards, seat) =>
      cards ? [`${names[seat]} holds ${handText(cards, handName(cards))}`] : [],
    );
    return [`Hand ${event.hand} is dealt`, ...seen];
  }
  const name = actorOf(event, names);
  if (event.type === 'sat-out') return [`${name} sits out`];
  if (event.type === 'folded') return [`${name} folds`];
  if (event.type === 'played') return [`${name} plays for ${chipsText(event.amount)}`];
  const side = event.pairPlus === 0 ? '' : ` and bets ${chipsText(event.pairPlus)} on Pair Plus`;
  return [`${name} antes ${chipsText(event.ante)}${side}`];
}

function cells(events: readonly Event[]): Cell[] {
  const [first] = events;
  const placed = events.find((event) => event.type === 'bet-placed');
  const ended = events.find((event) => event.type === 'hand-ended');
  return [
    events.find((event) => 'hand' in event)?.hand ?? null,
    first?.type ?? null,
    placed?.ante ?? null,
    placed?.pairPlus ?? null,
    ended?.dealer.join(' ') ?? null,
    ended?.payouts.join(' ') ?? null,
    ended?.stacks.join(' ') ?? null,
  ];
}

export const notation: Notation<Event> = {
  describe: lines,
  csv: {
    columns: ['hand', 'action', 'ante', 'pairPlus', 'dealer', 'payouts', 'stacks'],
    cells,
  },
};
