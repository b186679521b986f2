// What a caller can ask of a list of games, and the store's filter for it.
import { nameKey } from '../../domain/core/player.js';
import type { GameFilter, OwnFilter, Who } from '../../store/archive/game-filter.js';
import { invalidField } from '../core/problem.js';
import { idRangeOf } from '../core/spans.js';

export type GameQuery = Pick<
  GameFilter,
  'type' | 'status' | 'result' | 'practice' | 'rated' | 'tournamentId'
> &
  Readonly<{
    player?: string;
    playerId?: string;
    opponent?: string;
    opponentId?: string;
    winner?: string;
    winnerId?: string;
    /** When the game was created. Both ends are included. */
    from?: number;
    to?: number;
    /** These three are for an account's own games. */
    turn?: 'mine';
    externalId?: string;
    metadata?: OwnFilter['tag'];
  }>;

function whoIs(name: string | undefined, id: string | undefined): Who | undefined {
  if (name === undefined) return id === undefined ? undefined : { id };
  return { id, nameKey: nameKey(name) };
}

/** `afterId` is the last game that the caller has already. */
export function filterOf(
  query: GameQuery,
  own: OwnFilter | undefined,
  afterId: string | null,
): GameFilter {
  const { type, status, result, practice, rated, tournamentId } = query;
  const { minId, belowId = null } = idRangeOf(query);

  const player = whoIs(query.player, query.playerId);
  const opponent = whoIs(query.opponent, query.opponentId);
  if (opponent !== undefined && player === undefined && own === undefined) {
    throw invalidField(
      query.opponent === undefined ? 'opponentId' : 'opponent',
      'Say whose opponent this is with "player" or "playerId", or ask for your own games.',
    );
  }
  const upperBounds = [afterId, belowId];
  return {
    type,
    status,
    result,
    practice,
    rated,
    tournamentId,
    player,
    opponent,
    winner: whoIs(query.winner, query.winnerId),
    own,
    minId,
    belowId: upperBounds.filter((bound) => bound !== null).sort()[0],
  };
}

/** For an export that only games of one type have. `file` names it in a refusal. */
export function ofType(query: GameQuery, type: string, file: string): GameQuery {
  if (query.type === undefined || query.type === type) return { ...query, type };
  throw invalidField('type', `Only games of ${type} are exported as ${file}.`);
}
