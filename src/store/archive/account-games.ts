// Keeps the rows by which an account finds its games, and those in which it is to act.
import { seatsToAct } from '../../domain/core/entries.js';
import { accountOf, accountsConcernedBy, isOver } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import { deleter, inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const addGame = inserter<Model.AccountGame>('AccountGame', { key: ['accountId', 'gameId'] });
const removeGame = deleter<Model.AccountGame>('AccountGame');
const addTag = inserter<Model.GameTag>('GameTag');
const addTurn = inserter<Model.Turn>('Turn', { key: ['gameId', 'seat'] });
const removeTurn = deleter<Pick<Model.Turn, 'gameId' | 'seat'>>('Turn');

export function accountGameWrite({ before, game }: GameChange): Write {
  if (game.players === before?.players) return [];
  const { id: gameId, hostId, metadata } = game;
  const [were, are] = [
    before === null ? [] : accountsConcernedBy(before),
    accountsConcernedBy(game),
  ];
  const tags = before === null && metadata !== null ? Object.entries(metadata) : [];
  return [
    ...are.filter((id) => !were.includes(id)).map((accountId) => addGame({ accountId, gameId })),
    ...were.filter((id) => !are.includes(id)).map((accountId) => removeGame({ accountId, gameId })),
    ...tags.flatMap(([key, value]) =>
      hostId === null ? [] : addTag({ accountId: hostId, key, value, gameId }),
    ),
  ];
}

export function turnWrite({ rules, before, game }: GameChange): Write {
  if (!game.players.some((player) => accountOf(player) !== null)) return [];
  const were = before === null ? [] : seatsToAct(rules, before.position);
  const are = seatsToAct(rules, game.position);
  return game.players.flatMap((player, seat) => {
    const accountId = accountOf(player);
    if (player === null || accountId === null) return [];
    const gameId = game.id;
    if (are.includes(seat))
      return were.includes(seat) ? [] : addTurn({ gameId, seat, accountId, playerId: player.id });
    // At the end, for the rows that the migration gave to seats which were not to act.
    return were.includes(seat) || isOver(game) ? removeTurn({ gameId, seat }) : [];
  });
}
