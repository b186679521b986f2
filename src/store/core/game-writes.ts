// The statements that store a change to any game. Features add theirs as commit effects.
import type { Game } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type * as Model from '../generated/client.js';
import { entryStatements } from './entry-rows.js';
import { jsonOrNull } from './json-columns.js';
import { seatStatements } from './seat-writes.js';
import { inserter, updater, type Statement, type Write } from './statement.js';
import type { Uptime } from './uptime.js';

type Clocks = Pick<Uptime, 'timingJson'>;

type GamePart<Column extends keyof Model.Game> = Pick<Model.Game, 'id' | Column>;

const insertGame = inserter<Model.Game>('Game');
export const addCount: (row: Model.GameCount) => Statement = inserter<Model.GameCount>(
  'GameCount',
  {
    key: ['type', 'status'],
    add: ['count'],
  },
);

const advance = updater<GamePart<'version' | 'state' | 'timing' | 'undo' | 'updatedAt'>>(
  'Game',
  'id',
);
const setTalk = updater<GamePart<'chatLines' | 'rematchId'>>('Game', 'id');
// Apart from the above, because naming a column rewrites its index even if the value is the same.
const setStatus = updater<GamePart<'status' | 'result' | 'outcome' | 'selfResigned'>>('Game', 'id');
const setPractice = updater<GamePart<'practice'>>('Game', 'id');

function newGameStatements(game: Game, clocks: Clocks): Statement[] {
  const { id: gameId, type, createdAt } = game;
  const { status, outcome } = game.position;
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
      state: JSON.stringify(game.position.state),
      createdAt,
      updatedAt: game.updatedAt,
      seatCount: game.players.includes(null) ? game.players.length : null,
      clock: jsonOrNull(game.clock),
      timing: clocks.timingJson(game.position.timing),
      rated: game.rated,
      unratedReason: game.unratedReason,
      metadata: jsonOrNull(game.metadata),
      wallet: game.wallet,
      hints: game.hints,
      takebacks: game.takebacks,
      invited: jsonOrNull(game.invited?.map((invitee) => invitee?.id ?? null) ?? null),
      undo: jsonOrNull(game.position.undo),
      hostId: game.hostId,
      rematchOf: game.rematchOf,
      rematchId: game.rematchId,
      tournamentId: game.tournamentId,
      selfResigned: game.selfResigned || null,
      chatLines: game.chatLines,
      chatRemovals: null,
    }),
    addCount({ type, status, count: 1 }),
  ];
}

function updateStatements(before: Game, game: Game, clocks: Clocks): Statement[] {
  const { id, type, version, chatLines, rematchId, updatedAt } = game;
  const { status, outcome, timing, undo } = game.position;
  const statements: Statement[] = [];
  if (version !== before.version) {
    statements.push(
      advance({
        id,
        version,
        state: JSON.stringify(game.position.state),
        timing: clocks.timingJson(timing),
        undo: jsonOrNull(undo),
        updatedAt,
      }),
    );
  }
  if (chatLines !== before.chatLines) statements.push(setTalk({ id, chatLines, rematchId }));
  if (game.practice !== before.practice)
    statements.push(setPractice({ id, practice: game.practice }));
  if (status !== before.position.status) {
    statements.push(
      setStatus({
        id,
        status,
        result: outcome?.result ?? null,
        outcome: jsonOrNull(outcome),
        selfResigned: game.selfResigned || null,
      }),
      addCount({ type, status: before.position.status, count: -1 }),
      addCount({ type, status, count: 1 }),
    );
  }
  return statements;
}

export function changeWrite(change: GameChange, clocks: Clocks): Write {
  const { before, game } = change;
  return [
    ...(before === null ? newGameStatements(game, clocks) : updateStatements(before, game, clocks)),
    ...seatStatements(before, change),
    ...entryStatements(change),
  ];
}
