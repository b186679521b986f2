// Finished hands in the Poker Hand History format, which is TOML with a table for each hand.
import type { FileWriter, GameLog } from '../../core/file-writer.js';
import type { Seat } from '../../core/rules.js';
import { blindsAmong } from './dealing.js';
import type { Action, Event, HandEnded, HandStarted, Options } from './schemas.js';
import { sum, type Variant } from './state.js';

type FinishedHand = Readonly<{ start: HandStarted; events: readonly Event[]; end: HandEnded }>;

function finishedHands(events: readonly Event[]): FinishedHand[] {
  const hands: FinishedHand[] = [];
  let current: { start: HandStarted; events: Event[] } | null = null;
  for (const event of events) {
    if (event.type === 'hand-started') current = { start: event, events: [] };
    else if (event.type !== 'hand-ended') current?.events.push(event);
    else if (current !== null) {
      hands.push({ ...current, end: event });
      // Who leaves before the next deal is no part of this hand.
      current = null;
    }
  }
  return hands;
}

/** A JSON string is a TOML string, but for lone surrogates and the delete character. */
const quoted = (text: string): string =>
  JSON.stringify(text.replaceAll(/\p{Surrogate}/gu, '\uFFFD')).replaceAll('\u007F', '\\u007F');

const list = (items: readonly (string | number)[]): string =>
  `[${items.map((item) => (typeof item === 'string' ? quoted(item) : item)).join(', ')}]`;

/** Antes and blinds are fields of the hand, so they have none. */
function codeOf({ action, to }: Action): string | null {
  if (action === 'fold') return 'f';
  if (action === 'check' || action === 'call') return 'cc';
  return action === 'bet' || action === 'raise' ? `cbr ${to}` : null;
}

function actionsOf({ start, events, end }: FinishedHand, holeSize: number): string[] {
  const player = (seat: Seat): string => `p${start.seats.indexOf(seat) + 1}`;
  const actions = start.seats.map((seat) => {
    const cards = start.holeCards[seat] ?? end.shown[seat];
    return `d dh ${player(seat)} ${cards?.join('') ?? '??'.repeat(holeSize)}`;
  });
  const live = new Set(start.seats);
  let bettingEnd = actions.length;
  for (const event of events) {
    if (event.type === 'board-dealt') actions.push(`d db ${event.cards.join('')}`);
    if (event.type === 'left' && live.delete(event.seat))
      bettingEnd = actions.push(`${player(event.seat)} f # left the table`);
    if (event.type !== 'acted') continue;
    const code = codeOf(event);
    if (code !== null) bettingEnd = actions.push(`${player(event.seat)} ${code}`);
    if (event.action === 'fold') live.delete(event.seat);
  }
  const shows = start.seats.flatMap((seat) => {
    const cards = end.shown[seat];
    return cards ? [`${player(seat)} sm ${cards.join('')}`] : [];
  });
  // Hands that are all-in are shown before the rest of the board is dealt.
  return actions.toSpliced(bettingEnd, 0, ...shows);
}

/** What a seat paid as these forced bets. */
const posted = ({ events }: FinishedHand, seat: Seat, ...kinds: Action['action'][]): number =>
  sum(
    events.map((event) =>
      event.type === 'acted' && event.seat === seat && kinds.includes(event.action)
        ? event.amount
        : 0,
    ),
  );

const bigBlindSeat = ({ start }: FinishedHand): Seat => blindsAmong(start.seats)[1] ?? 0;

/** The format lists the big blind second, also heads-up, where readers apply the lists in reverse. */
function antesOf(hand: FinishedHand, { ante, anteBy }: Options): number[] {
  if (anteBy === 'all') return hand.start.seats.map(() => ante);
  // Readers take the ante before the blind, so a short stack's ante is written as it was posted.
  const paid = posted(hand, bigBlindSeat(hand), 'ante');
  return hand.start.seats.map((_seat, index) => (index === 1 ? paid : 0));
}

/** Readers price a call by the largest blind posted, and the format cannot name another price. */
function shortBlindComment(hand: FinishedHand, { bigBlind }: Options): string[] {
  const { seats, stacks } = hand.start;
  const paid = posted(hand, bigBlindSeat(hand), 'big-blind');
  const bettors = seats.filter(
    (seat) => (stacks[seat] ?? 0) > posted(hand, seat, 'ante', 'small-blind', 'big-blind'),
  );
  if (paid === bigBlind || bettors.length < 2) return [];
  return [
    `# The big blind is all-in for ${paid}, but the bet to match is ${bigBlind}, which PHH cannot say.`,
    '# A replay may differ. finishing_stacks has the true result.',
  ];
}

function tableOf(
  hand: FinishedHand,
  { options, names }: GameLog<Options, Event>,
  variant: Variant,
): string {
  const { start, end } = hand;
  const { seats } = start;
  const { smallBlind, bigBlind, anteBy } = options;
  const byPlayer = (bySeat: readonly (string | number)[]): string =>
    list(seats.map((seat) => bySeat[seat] ?? ''));
  const blinds = seats.map((_seat, index) => [smallBlind, bigBlind][index] ?? 0);
  return [
    `[${start.hand}]`,
    ...shortBlindComment(hand, options),
    `variant = "${variant.isPotLimit ? 'PO' : 'NT'}"`,
    `ante_trimming_status = ${anteBy === 'all'}`,
    `antes = ${list(antesOf(hand, options))}`,
    `blinds_or_straddles = ${list(blinds)}`,
    `min_bet = ${bigBlind}`,
    `starting_stacks = ${byPlayer(start.stacks)}`,
    `actions = ${list(actionsOf(hand, variant.holeSize))}`,
    `hand = ${start.hand}`,
    `seats = ${list(seats.map((seat) => seat + 1))}`,
    `seat_count = ${names.length}`,
    `players = ${byPlayer(names)}`,
    `finishing_stacks = ${byPlayer(end.stacks)}`,
  ].join('\n');
}

export const phh = (variant: Variant): FileWriter<Options, Event> => ({
  name: 'phh',
  // Readers take a `.phh` file for a single hand.
  extension: 'phhs',
  mediaType: 'application/toml',
  write(log) {
    const tables = finishedHands(log.events).map((hand) => tableOf(hand, log, variant));
    return `${[`# The finished hands of game ${log.id}`, ...tables].join('\n\n')}\n`;
  },
});
