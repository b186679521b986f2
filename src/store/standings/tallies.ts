import { occupantsOf } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import { whereCounted } from '../../domain/standings/counting.js';
import { countedSeats, tallyAgainst, tallyOf } from '../../domain/standings/tally.js';
import { inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const COUNTS = ['played', 'won', 'drawn', 'lost'] as const;

const addTally = inserter<Model.Tally>('Tally', {
  key: ['playerId', 'type', 'practice'],
  add: COUNTS,
});
const addUnranked = inserter<Model.UnrankedTally>('UnrankedTally', {
  key: ['playerId', 'type', 'practice'],
  add: COUNTS,
});
const addHeadToHead = inserter<Model.HeadToHead>('HeadToHead', {
  key: ['playerId', 'opponentId', 'type', 'practice'],
  add: COUNTS,
});

/** Adds a game that has just finished to its players' records. */
export function tallyWrite({ game }: Pick<GameChange, 'game'>): Write {
  const { status, outcome } = game.position;
  const { inRecords, onLeaderboards } = whereCounted(game);
  if (status !== 'finished' || outcome === null || !inRecords) return [];
  const { type, practice } = game;
  const occupants = occupantsOf(game).map(({ id, kind }, seat) => ({ id, kind, seat }));
  const counted = countedSeats(
    occupants.map(({ id }) => id),
    outcome,
  );
  const players = occupants.filter(({ seat }) => counted.includes(seat));
  return players.flatMap(({ id: playerId, kind, seat }) => [
    onLeaderboards
      ? addTally({ playerId, type, practice, kind, ...tallyOf(outcome, seat) })
      : addUnranked({ playerId, type, practice, ...tallyOf(outcome, seat) }),
    ...players.flatMap(({ id: opponentId, seat: other }) =>
      opponentId === playerId
        ? []
        : [
            addHeadToHead({
              playerId,
              opponentId,
              type,
              practice,
              ...tallyAgainst(outcome, seat, other),
            }),
          ],
    ),
  ]);
}
