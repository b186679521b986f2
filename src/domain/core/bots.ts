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

/** `expert` is an engine outside Parlour, for the types and the machines that have one. */
export const BOT_LEVELS = [...LEVELS, 'expert'] as const;

/** One of `BOT_LEVELS`, or a name that a game gives a bot of its own. */
export type BotLevel = string;

export const LEVEL_NAME = /^(?=.{1,20}$)[a-z]+(-[a-z]+)*$/;

/** Undefined for a person. A bot's name tells its level, also once no game has that level. */
export const levelOf = ({ kind, name }: Pick<Player, 'kind' | 'name'>): BotLevel | undefined =>
  kind === 'bot' ? name.split(' ', 1)[0]?.toLowerCase() : undefined;

/** All bots of one level are one player. At one table they are numbered, to be told apart. */
export function botBeside(others: readonly (Participant | null)[], level: BotLevel): Participant {
  const id = derivedId(`bot:${level}`);
  const number = others.filter((other) => other?.id === id).length + 1;
  const name = `${capitalised(level)} bot`;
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
