import { chipsText } from '../cards/chips.js';
import { actorOf } from '../cards/timeouts.js';
import type { Notation, Seat } from '../../core/rules.js';
import type { Action, Event, HandEnded, Hole } from './schemas.js';
import { sum } from './state.js';

type Names = readonly string[];

function deed({ action, amount, to }: Action): string {
  switch (action) {
    case 'ante':
    case 'small-blind':
    case 'big-blind':
      return `posts the ${action.replace('-', ' ')}, ${chipsText(amount)}`;
    case 'fold':
    case 'check':
      return `${action}s`;
    case 'call':
    case 'bet':
      return `${action}s ${chipsText(amount)}`;
    case 'raise':
      return `raises to ${chipsText(to)}`;
  }
}

const stacksLine = (seats: readonly Seat[], stacks: readonly number[], names: Names): string =>
  `Stacks: ${seats.map((seat) => `${names[seat]} ${chipsText(stacks[seat] ?? 0)}`).join(', ')}`;

const holeLines = (holes: readonly Hole[], line: (seat: Seat, cards: string) => string): string[] =>
  holes.flatMap((cards, seat) => (cards === null ? [] : [line(seat, cards.join(' '))]));

function potName(index: number, count: number): string {
  if (count === 1) return 'the pot';
  if (index === 0) return 'the main pot';
  return count === 2 ? 'the side pot' : `side pot ${index}`;
}

const endLines = ({ shown, handNames, pots, stacks }: HandEnded, names: Names): string[] => [
  ...holeLines(shown, (seat, cards) => `${names[seat]} shows ${cards}: ${handNames[seat]}`),
  ...pots.flatMap(({ winners, shares }, index) =>
    winners.map((seat, place) => {
      const prize = `${winners.length > 1 ? 'a share of ' : ''}${potName(index, pots.length)}`;
      return `${names[seat]} wins ${prize}, ${chipsText(shares[place] ?? 0)}`;
    }),
  ),
  stacksLine([...stacks.keys()], stacks, names),
];

function lines(event: Event, names: Names): string[] {
  switch (event.type) {
    case 'hand-started':
      return [
        `Hand ${event.hand}: ${names[event.button]} has the button`,
        ...holeLines(event.holeCards, (seat, cards) => `${names[seat]} is dealt ${cards}`),
      ];
    case 'acted':
      return [`${actorOf(event, names)} ${deed(event)}${event.allIn ? ', and is all-in' : ''}`];
    case 'bet-returned':
      return [`${names[event.seat]} takes back ${chipsText(event.amount)}, uncalled`];
    case 'board-dealt':
      return [`The ${event.street}: ${event.board.join(' ')} (pot ${chipsText(event.pot)})`];
    case 'hand-ended':
      return endLines(event, names);
    case 'hand-called-off':
      return [
        `Hand ${event.hand} is called off`,
        stacksLine([...event.stacks.keys()], event.stacks, names),
      ];
    case 'readied':
      return [];
    case 'left': {
      const forfeit = event.forfeited === 0 ? '' : ` and forfeits ${chipsText(event.forfeited)}`;
      return [`${actorOf(event, names)} leaves with ${chipsText(event.stack)}${forfeit}`];
    }
  }
}

const OTHER_ACTIONS: Partial<Record<Event['type'], string>> = { left: 'leave', readied: 'ready' };

export const notation: Notation<Event> = {
  describe: lines,
  csv: {
    columns: ['street', 'action', 'amount', 'to', 'dealt', 'hand_ended', 'pot'],
    cells(events) {
      const [first] = events;
      const action =
        first?.type === 'acted'
          ? [first.street, first.action, first.amount, first.to]
          : [null, (first && OTHER_ACTIONS[first.type]) ?? null, null, null];
      const dealt = events.flatMap((event) => (event.type === 'board-dealt' ? event.cards : []));
      const ended = events.find((event) => event.type === 'hand-ended');
      return [
        ...action,
        dealt.length === 0 ? null : dealt.join(' '),
        ended?.hand ?? null,
        ended === undefined ? null : sum(ended.payouts),
      ];
    },
  },
};
