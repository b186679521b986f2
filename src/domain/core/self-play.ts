// Games that one caller plays against themselves.
import { accountOf, NO_TOKEN, type Game, type Position } from './game.js';
import type { Rules } from './rules.js';

/** One account plays every seat, or one token does, beside the seat of the account that was given it. */
function hasOneCaller({ players, hostId }: Game): boolean {
  const [first] = players;
  if (!first) return false;
  const account = accountOf(first);
  if (account !== null && players.every((player) => accountOf(player) === account)) return true;
  return (
    first.holder !== NO_TOKEN &&
    players.every(
      (player) =>
        player?.holder === first.holder && (player.kind === 'guest' || player.id === hostId),
    )
  );
}

/** Whether `position` ends the game with all seats but one given up, by a caller who holds them all. */
export function isSelfResigned(rules: Rules, game: Game, { status, state }: Position): boolean {
  if (status !== 'finished' || game.players.length < 2) return false;
  const stayers = game.players.filter((_player, seat) => !rules.hasLeft(state, seat));
  return stayers.length === 1 && hasOneCaller(game);
}
