// The statements that store a change to a game.
import { isDiceGame, roundsIn } from '../domain/dice/rolls.js';
import type { Change, Entry, Game } from '../domain/game.js';
import type { Outcome } from '../domain/outcome.js';
import { nameKey } from '../domain/player.js';
import { tallyAgainst, tallyOf } from '../domain/tally.js';
import type * as Model from './generated/client.js';
import { inserter, type Statement, type Write } from './statement.js';

const addToTally = (table: string, key: string): string =>
  `ON CONFLICT (${key}) DO UPDATE SET ` +
  ['played', 'won', 'drawn', 'lost']
    .map((count) => `"${count}" = "${table}"."${count}" + excluded."${count}"`)
    .join(', ');

const insertPlayer = inserter<Model.Player>('Player', 'ON CONFLICT ("id") DO NOTHING');
const insertGame = inserter<Model.Game>('Game');
const insertSeat = inserter<Model.Seat>('Seat');
const insertEntry = inserter<Model.Entry>('Entry');
const insertRoll = inserter<Model.Roll>('Roll');
const addTally = inserter<Model.Tally>(
  'Tally',
  addToTally('Tally', '"playerId", "type", "practice"'),
);
const addHeadToHead = inserter<Model.HeadToHead>(
  'HeadToHead',
  addToTally('HeadToHead', '"playerId", "opponentId", "type", "practice"'),
);

const addCount = inserter<Model.GameCount>(
  'GameCount',
  'ON CONFLICT ("type", "status") DO UPDATE SET "count" = "GameCount"."count" + excluded."count"',
);

const ADVANCE_GAME = 'UPDATE "Game" SET "version" = ?, "state" = ?, "updatedAt" = ? WHERE "id" = ?';
// Apart from the above, because naming a column rewrites its index even if the value is the same.
const SET_STATUS = 'UPDATE "Game" SET "status" = ?, "result" = ?, "outcome" = ? WHERE "id" = ?';

const jsonOrNull = (value: unknown): string | null =>
  value === null ? null : JSON.stringify(value);

function newGameStatements(game: Game): Statement[] {
  const { id: gameId, type, createdAt } = game;
  const { state, status, outcome } = game.position;
  return [
    insertGame({
      id: gameId,
      type,
      options: JSON.stringify(game.options),
      visibility: game.visibility,
      practice: game.practice,
      seed: game.seed,
      status,
      result: outcome?.result ?? null,
      outcome: jsonOrNull(outcome),
      version: game.version,
      state: JSON.stringify(state),
      createdAt,
      updatedAt: game.updatedAt,
    }),
    addCount({ type, status, count: 1 }),
    ...game.players.flatMap(({ id, kind, name, joinedAt }, seat) => [
      insertPlayer({ id, kind, name, nameKey: nameKey(name), createdAt }),
      insertSeat({ gameId, seat, playerId: id, kind, name, joinedAt, type }),
    ]),
  ];
}

function updateStatements(
  before: Game,
  { id, type, version, position, updatedAt }: Game,
): Statement[] {
  const { state, status, outcome } = position;
  const advance = { sql: ADVANCE_GAME, values: [version, JSON.stringify(state), updatedAt, id] };
  if (status === before.position.status) return [advance];
  return [
    advance,
    { sql: SET_STATUS, values: [status, outcome?.result ?? null, jsonOrNull(outcome), id] },
    addCount({ type, status: before.position.status, count: -1 }),
    addCount({ type, status, count: 1 }),
  ];
}

const entryStatement = (gameId: string, entry: Entry): Statement =>
  insertEntry({
    gameId,
    number: entry.number,
    kind: entry.kind,
    seat: entry.seat,
    move: jsonOrNull(entry.move),
    entropy: entry.entropy,
    events: JSON.stringify(entry.events),
    state: JSON.stringify(entry.position.state),
    status: entry.position.status,
    outcome: jsonOrNull(entry.position.outcome),
    at: entry.at,
  });

const rollStatements = (gameId: string, entries: readonly Entry[]): Statement[] =>
  roundsIn(entries).flatMap(({ round, dice, scores, at }) =>
    scores.flatMap((score, seat) => {
      const pair = dice[seat];
      return pair
        ? [insertRoll({ gameId, round, seat, die1: pair[0], die2: pair[1], score, at })]
        : [];
    }),
  );

const tallyStatements = ({ players, type, practice }: Game, outcome: Outcome): Statement[] =>
  players.flatMap(({ id: playerId, kind }, seat) => [
    addTally({ playerId, type, practice, kind, ...tallyOf(outcome, seat) }),
    ...players.flatMap(({ id: opponentId }, other) =>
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

/** `before` is the game that the change was made to, or null where it creates one. */
export function changeWrite(before: Game | null, { game, entries }: Change): Write {
  const { status, outcome } = game.position;
  return [
    ...(before === null ? newGameStatements(game) : updateStatements(before, game)),
    ...entries.map((entry) => entryStatement(game.id, entry)),
    ...(isDiceGame(game) ? rollStatements(game.id, entries) : []),
    ...(status === 'finished' && outcome !== null ? tallyStatements(game, outcome) : []),
  ];
}
