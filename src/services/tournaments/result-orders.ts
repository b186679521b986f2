// From how the organiser sends a result to which game it is for.
import type { Board } from '../../domain/tournaments/log/board.js';
import type { BoardGame, TournamentLog } from '../../domain/tournaments/log/tournament-log.js';
import { isBye } from '../../domain/tournaments/pairing.js';
import type { GameResult } from '../../domain/tournaments/tournament.js';
import { invalidField, problem } from '../core/problem.js';
import type { ResultOrder } from './views.js';

const SCORES: readonly GameResult['scores'][] = [
  [1, 0],
  [0.5, 0.5],
  [0, 1],
  [0, 0],
];

export function resultOf({ scores: sent, forfeit }: ResultOrder): GameResult {
  const scores = SCORES.find((pair) => pair.join() === sent.join());
  if (scores === undefined)
    throw invalidField('scores', 'Send [1, 0], [0.5, 0.5], [0, 1] or [0, 0].');
  if (forfeit && scores[0] === 0.5) throw invalidField('scores', 'A forfeit cannot be a draw.');
  return { scores, how: forfeit ? 'forfeit' : 'decided' };
}

function boardNamedBy(log: TournamentLog, { round = log.round, board }: ResultOrder): Board {
  if (board === undefined) throw invalidField('board', 'Send a board, or a gameId.');
  if (round > log.round) throw invalidField('round', `The latest round is ${log.round}.`);
  const found = log.boardAt({ round, board });
  if (found === undefined) throw invalidField('board', `Round ${round} has no board ${board}.`);
  if (isBye(found)) throw invalidField('board', `Board ${board} is a bye, and takes no result.`);
  return found;
}

function firstUndecided(board: Board): number {
  for (let number = 1; number <= board.gameCount; number += 1)
    if (board.resultOf(number) === null) return number;
  // Where there is no doubt which game is meant, this is a correction.
  if (board.gameCount === 1) return 1;
  throw problem(
    'already-decided',
    'That pairing has all its results. To correct one, send `game`.',
  );
}

export function gameNamedBy(log: TournamentLog, order: ResultOrder): BoardGame {
  if (order.gameId !== undefined) {
    if ((order.round ?? order.board ?? order.game) !== undefined)
      throw invalidField('gameId', 'Send a gameId, or a round, board and game, but not both.');
    const found = log.gameWith(order.gameId);
    if (found === undefined) throw invalidField('gameId', 'This tournament has no such game.');
    return found;
  }
  const board = boardNamedBy(log, order);
  const number = order.game ?? firstUndecided(board);
  if (number > board.gameCount)
    throw invalidField('game', `The last game of that pairing is number ${board.gameCount}.`);
  return { board, number };
}
