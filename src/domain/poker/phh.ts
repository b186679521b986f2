// Finished hands in the Poker Hand History format, which is TOML with a table for each hand.
import type { Chronicle, FileFormat, Seat } from '../rules.js';
import type { Action, Event, HandEnded, HandStarted, Options } from './schemas.js';
import type { Variant } from './state.js';

type FinishedHand = Readonly<{ start: HandStarted; events: readonly Event[]; end: HandEnded }>;

function finishedHands(events: readonly Event[]): FinishedHand[] {
  const hands: FinishedHand[] = [];
  let current: { start: HandStarted; events: Event[] } | null = null;
  for (const event of events) {
    if (event.type === 'hand-started') current = { start: event, events: [] };
    else if (event.type !== 'hand-ended') current?.events.push(event);
    else if (current !== null) hands.push({ ...current, end: event });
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

function tableOf(
  hand: FinishedHand,
  { options, names }: Chronicle<Options, Event>,
  variant: Variant,
): string {
  const { start, end } = hand;
  const { seats } = start;
  const { smallBlind, bigBlind, ante, anteBy } = options;
  const byPlayer = (bySeat: readonly (string | number)[]): string =>
    list(seats.map((seat) => bySeat[seat] ?? ''));
  // The format lists the big blind second, also heads-up, where readers apply the lists in reverse.
  const antes = seats.map((_seat, index) => (anteBy === 'all' || index === 1 ? ante : 0));
  const blinds = seats.map((_seat, index) => [smallBlind, bigBlind][index] ?? 0);
  return [
    `[${start.hand}]`,
    `variant = "${variant.isPotLimit ? 'PO' : 'NT'}"`,
    `ante_trimming_status = ${anteBy === 'all'}`,
    `antes = ${list(antes)}`,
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

export const phh = (variant: Variant): FileFormat<Options, Event> => ({
  name: 'phh',
  mediaType: 'application/toml',
  write(chronicle) {
    const tables = finishedHands(chronicle.events).map((hand) => tableOf(hand, chronicle, variant));
    return `${[`# The finished hands of game ${chronicle.id}`, ...tables].join('\n\n')}\n`;
  },
});
