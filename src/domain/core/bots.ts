// Bots as players: who they are, and when they are to act.
import { seatsToAct } from './entries.js';
import type { Change, Game, EntryContext, Participant } from './game.js';
import { LEVELS } from './engine.js';
import { derivedId } from './player.js';
import { shuffled, type Random } from './random.js';
import { isRefusal, type Rules, type Seat } from './rules.js';
import { abandon, play } from './turns.js';

/** `expert` is an engine outside Parlour, for the types and the machines that have one. */
export const BOT_LEVELS = [...LEVELS, 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

const NAMES: Readonly<Record<BotLevel, string>> = {
  easy: 'Easy bot',
  medium: 'Medium bot',
  hard: 'Hard bot',
  expert: 'Expert bot',
};

const idOf = (level: BotLevel): string => derivedId(`bot:${level}`);

const LEVELS_BY_ID = new Map(BOT_LEVELS.map((level) => [idOf(level), level]));

/** Undefined for a person. */
export const levelOf = (playerId: string): BotLevel | undefined => LEVELS_BY_ID.get(playerId);

/** All bots of one level are one player. At one table they are numbered, to be told apart. */
export function botBeside(others: readonly (Participant | null)[], level: BotLevel): Participant {
  const id = idOf(level);
  const number = others.filter((other) => other?.id === id).length + 1;
  const name = number === 1 ? NAMES[level] : `${NAMES[level]} ${number}`;
  return { id, name, kind: 'bot', ownerId: null };
}

export const hasBots = ({
  players,
}: Readonly<{ players: readonly (Participant | null)[] }>): boolean =>
  players.some((player) => player?.kind === 'bot');

export const hasOnlyBots = ({ players }: Game): boolean =>
  players.every((player) => player?.kind === 'bot');

/** Whether no person is left to wait for a move. */
export const isLeftToBots = (rules: Rules, { players, position }: Game): boolean =>
  players.every(
    (player, seat) =>
      player?.kind === 'bot' ||
      rules.hasLeft(position.state, seat) ||
      rules.isOut?.(position.state, seat) === true,
  );

export const botToAct = (rules: Rules, { players, position }: Game): Seat | undefined =>
  seatsToAct(rules, position).find((seat) => players[seat]?.kind === 'bot');

/** Where only random bots play on, a game that has so many entries is abandoned. */
export const MAX_ENTRIES_AT_RANDOM = 5_000;

const isEndless = (rules: Rules, game: Game): boolean =>
  rules.hasOnlyRandomBot === true &&
  game.version >= MAX_ENTRIES_AT_RANDOM &&
  isLeftToBots(rules, game);

/** The move of a bot that has no better one. */
export function playAtRandom(
  rules: Rules,
  game: Game,
  seat: Seat,
  random: Random,
  context: EntryContext,
): Change {
  if (isEndless(rules, game)) return abandon(rules, game, 'expired', context);
  const wholeMoves = rules
    .legalMoves(game.position.state, seat)
    .filter((move) => rules.schemas.move.safeParse(move).success);
  for (const move of shuffled(wholeMoves, random)) {
    const change = play(rules, game, { seat, move }, context);
    if (!isRefusal(change)) return change;
  }
  throw new Error(`Seat ${seat} is to act, and has no legal move.`);
}
