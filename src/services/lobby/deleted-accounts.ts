// Nobody can move for a deleted account, so its opponents would wait for ever.
import { unchanged } from '../../domain/core/entries.js';
import { RulesFault } from '../../domain/games/own/faults.js';
import { isRefusal, seatsWhere } from '../../domain/core/rules.js';
import { quit } from '../../domain/core/seating.js';
import type { Context } from '../context.js';
import { entryContextOf } from '../core/game-writes.js';

async function leave(context: Context, gameId: string, playerId: string): Promise<void> {
  const { catalog, games, monitor, now } = context;
  try {
    await games.change(gameId, (game) => {
      const quitter = {
        seats: seatsWhere(game.players, (player) => player?.id === playerId),
        isWhole: true,
        isHost: false,
      };
      const rules = catalog.rulesToPlay(game);
      if (rules === undefined || quitter.seats.length === 0) return { change: unchanged(game) };
      const change = quit(rules, game, quitter, entryContextOf(game, now()));
      return { change: isRefusal(change) ? unchanged(game) : change };
    });
  } catch (error) {
    // A game with faulty rules must not keep an account alive.
    if (!(error instanceof RulesFault)) throw error;
    monitor.emit('fault', error, gameId);
  }
}

export async function leaveAll(context: Context, playerId: string): Promise<void> {
  for (const gameId of await context.store.lobby.unfinishedOf(playerId))
    await leave(context, gameId, playerId);
}

/** For a seat that has just been stored. Either this finds the deletion, or the deletion finds the seat. */
export async function leaveIfDeleted(
  context: Context,
  gameId: string,
  playerId: string,
): Promise<void> {
  if (await context.store.accounts.exists(playerId)) return;
  // What is cached has the name that was erased.
  context.games.forget(gameId);
  await leave(context, gameId, playerId);
}
