// The statements that store a change to a game.
import { isDiceGame, roundsIn } from '../../domain/games/dice/rolls.js';
import { occupantsOf, type Change, type Entry, type Game } from '../../domain/core/game.js';
import type { Outcome } from '../../domain/core/outcome.js';
import type { Rules } from '../../domain/core/rules.js';
import { countedSeats, tallyAgainst, tallyOf } from '../../domain/standings/tally.js';
import { endedBotGameWrite } from '../bots/bot-games.js';
import { botTurnWrite } from '../bots/bot-turns.js';
import type * as Model from '../generated/client.js';
import { seatStatements } from './seat-writes.js';
import { deleter, inserter, updater, type Statement, type Write } from './statement.js';
import type { Uptime } from './uptime.js';

type Clocks = Pick<Uptime, 'timingJson' | 'deadlineWrite'>;

type GamePart<Column extends keyof Model.Game> = Pick<Model.Game, 'id' | Column>;

const COUNTS = ['played', 'won', 'drawn', 'lost'] as const;

const insertGame = inserter<Model.Game>('Game');
const insertEntry = inserter<Model.Entry>('Entry');
const insertRoll = inserter<Model.Roll>('Roll');
const addTally = inserter<Model.Tally>('Tally', {
  key: ['playerId', 'type', 'practice'],
  add: COUNTS,
});
const addHeadToHead = inserter<Model.HeadToHead>('HeadToHead', {
  key: ['playerId', 'opponentId', 'type', 'practice'],
  add: COUNTS,
});
const addCount = inserter<Model.GameCount>('GameCount', {
  key: ['type', 'status'],
  add: ['count'],
});

const advance = updater<GamePart<'version' | 'state' | 'timing' | 'updatedAt'>>('Game', 'id');
const setTalk = updater<GamePart<'chatLines' | 'rematchId'>>('Game', 'id');
// Apart from the above, because naming a column rewrites its index even if the value is the same.
const setStatus = updater<GamePart<'status' | 'result' | 'outcome'>>('Game', 'id');
const withdrawOffer = deleter<Pick<Model.Offer, 'gameId'>>('Offer');

const jsonOrNull = (value: unknown): string | null =>
  value === null ? null : JSON.stringify(value);

function newGameStatements(game: Game, clocks: Clocks): Statement[] {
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
      seatCount: game.players.includes(null) ? game.players.length : null,
      clock: jsonOrNull(game.clock),
      timing: clocks.timingJson(game.position.timing),
      rated: game.rated,
      unratedReason: game.unratedReason,
      wallet: game.wallet,
      hostId: game.hostId,
      rematchOf: game.rematchOf,
      rematchId: game.rematchId,
      chatLines: game.chatLines,
    }),
    addCount({ type, status, count: 1 }),
  ];
}

function updateStatements(before: Game, game: Game, clocks: Clocks): Statement[] {
  const { id, type, version, chatLines, rematchId, updatedAt } = game;
  const { state, status, outcome, timing } = game.position;
  const statements: Statement[] = [];
  if (version !== before.version) {
    statements.push(
      advance({
        id,
        version,
        state: JSON.stringify(state),
        timing: clocks.timingJson(timing),
        updatedAt,
      }),
    );
  }
  if (chatLines !== before.chatLines) statements.push(setTalk({ id, chatLines, rematchId }));
  if (status !== before.position.status) {
    statements.push(
      setStatus({ id, status, result: outcome?.result ?? null, outcome: jsonOrNull(outcome) }),
      addCount({ type, status: before.position.status, count: -1 }),
      addCount({ type, status, count: 1 }),
    );
    if (before.position.status === 'waiting') statements.push(withdrawOffer({ gameId: id }));
  }
  return statements;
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
    timing: jsonOrNull(entry.position.timing),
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

function tallyStatements(game: Game, outcome: Outcome): Statement[] {
  const { type, practice } = game;
  const occupants = occupantsOf(game).map(({ id, kind }, seat) => ({ id, kind, seat }));
  const counted = countedSeats(
    occupants.map(({ id }) => id),
    outcome,
  );
  const players = occupants.filter(({ seat }) => counted.includes(seat));
  return players.flatMap(({ id: playerId, kind, seat }) => [
    addTally({ playerId, type, practice, kind, ...tallyOf(outcome, seat) }),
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

/** `before` is the game that the change was made to, or null where it creates one. */
export function changeWrite(
  rules: Rules,
  before: Game | null,
  change: Change,
  clocks: Clocks,
): Write {
  const { game, entries } = change;
  const gameStatements =
    before === null ? newGameStatements(game, clocks) : updateStatements(before, game, clocks);
  if (entries.length === 0) return gameStatements;

  const { status, outcome } = game.position;
  return [
    ...gameStatements,
    ...seatStatements(before, change),
    ...entries.map((entry) => entryStatement(game.id, entry)),
    ...clocks.deadlineWrite(game),
    ...botTurnWrite(rules, game),
    ...endedBotGameWrite(game),
    ...(isDiceGame(game) ? rollStatements(game.id, entries) : []),
    ...(status === 'finished' && outcome !== null ? tallyStatements(game, outcome) : []),
  ];
}
