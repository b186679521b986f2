// Bots as players: who they are, and when they are to act.
import { seatsToAct } from './entries.js';
import type { Change, Game, EntryContext, Participant } from './game.js';
import { wholeMovesIn } from './game-defaults.js';
import { LEVELS } from './engine.js';
import { derivedId, type Player } from './player.js';
import { shuffled, type Random } from './random.js';
import { isRefusal, type Rules, type Seat } from './rules.js';
import { capitalised } from './text.js';
import { abandon, play } from './turns.js';

/** Few types have `expert`, and where it is an engine outside Parlour, the machine must have that. */
export const BOT_LEVELS = [...LEVELS, 'expert'] as const;

/** One of `BOT_LEVELS`, or a name that a game gives a bot of its own. */
export type BotLevel = string;

export const LEVEL_NAME = /^(?=.{1,20}$)[a-z]+(-[a-z]+)*$/;

/** Undefined for a person. A bot's name tells its level, also once no game has that level. */
export const levelOf = ({ kind, name }: Pick<Player, 'kind' | 'name'>): BotLevel | undefined =>
  kind === 'bot' ? name.split(' ', 1)[0]?.toLowerCase() : undefined;

/** What every Stockfish that can be held to an Elo takes. */
export const ELO_RANGE = { min: 1350, max: 2850 } as const;

export type BotOrder = Readonly<{ bot: BotLevel; elo?: number }>;

/** For a bot that is held to a strength, which its name tells too. */
export function eloOf({ kind, name }: Pick<Player, 'kind' | 'name'>): number | undefined {
  const digits = kind === 'bot' ? /\((\d+)\)/.exec(name)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

/** All bots of one level and Elo are one player. At one table they are numbered, to be told apart. */
export function botBeside(
  others: readonly (Participant | null)[],
  { bot, elo }: BotOrder,
): Participant {
  const id = derivedId(elo === undefined ? `bot:${bot}` : `bot:${bot}:${elo}`);
  const number = others.filter((other) => other?.id === id).length + 1;
  const name = elo === undefined ? `${capitalised(bot)} bot` : `${capitalised(bot)} bot (${elo})`;
  return { id, name: number === 1 ? name : `${name} ${number}`, kind: 'bot', ownerId: null };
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

/** Where only bots play on, a game of one's own that has so many entries is abandoned. */
export const MAX_ENTRIES_OF_BOTS = 5_000;

export const isEndless = (rules: Rules, game: Game): boolean =>
  rules.mayNeverEnd === true && game.version >= MAX_ENTRIES_OF_BOTS && isLeftToBots(rules, game);

/** The move of a bot that has no better one. */
export function playAtRandom(
  rules: Rules,
  game: Game,
  seat: Seat,
  random: Random,
  context: EntryContext,
): Change {
  if (isEndless(rules, game)) return abandon(rules, game, 'expired', context);
  const wholeMoves = wholeMovesIn(rules, rules.legalMoves(game.position.state, seat));
  for (const move of shuffled(wholeMoves, random)) {
    const change = play(rules, game, { seat, move }, context);
    if (!isRefusal(change)) return change;
  }
  throw new Error(`Seat ${seat} is to act, and has no legal move.`);
}
