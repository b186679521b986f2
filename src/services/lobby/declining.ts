// Saying no to a challenge or a rematch.
import { isOver, seatsKeptFor, type Game } from '../../domain/core/game.js';
import { seatsWhere, type Seat } from '../../domain/core/rules.js';
import { decline } from '../../domain/core/seating.js';
import type { GameView } from '../../domain/core/view.js';
import { accountIdOf, gameViewFor, requireSomeToken, type Caller } from '../core/caller.js';
import type { Idempotency, IdempotencyKey } from '../core/idempotency.js';
import { unlessGone } from '../core/problem.js';
import {
  accepted,
  entryContextOf,
  requireVersion,
  type WriteRequest,
} from '../core/write-context.js';
import { announceAnswer, rematchParticipantsOf, type AnswerNeeds } from './rematch-answers.js';

type Needs = AnswerNeeds & Readonly<{ idempotency: Idempotency }>;

/** The game that is declined. It is over then, so it is enough to give the answer again. */
type Memo = Readonly<{ gameId: string }>;

/** A rematch's seats are kept for whoever holds those of the `finished` game. */
function seatsMeantFor(caller: Caller, game: Game, finished: Game | null): Seat[] {
  if (finished !== null)
    return seatsWhere(rematchParticipantsOf(finished, caller), (player) => player !== null);
  const accountId = accountIdOf(caller);
  return accountId === null ? [] : seatsKeptFor(game, accountId);
}

async function declineOnce(
  needs: Needs,
  { gameId: namedId, caller, expectedVersion, entropy }: WriteRequest,
  key: IdempotencyKey<Memo>,
): Promise<Game> {
  const { catalog, games, now } = needs;
  const named = await games.get(namedId);
  requireSomeToken(named, caller);
  // A guest has no token of the rematch, so the finished game stands for it.
  const gameId = (isOver(named) && named.rematchId) || namedId;
  const finishedId = gameId === namedId ? named.rematchOf : namedId;
  const finished = finishedId === null ? null : await unlessGone(games.get(finishedId));

  const { change } = await games.change(gameId, (game) => {
    requireVersion(gameId === namedId ? game : named, expectedVersion);
    const seats = seatsMeantFor(caller, game, finished);
    const entryContext = entryContextOf(game, now(), entropy);
    return {
      change: accepted(decline(catalog.rulesToShow(game), game, seats, entryContext)),
      also: key.receipt({ gameId }),
    };
  });
  if (finished !== null) await announceAnswer(needs, finished, caller, 'declined');
  return change.game;
}

/** Answers with the game that was declined. */
export async function declineInvitation(needs: Needs, request: WriteRequest): Promise<GameView> {
  const key = needs.idempotency.keyOf<Memo>(request.keyed);
  const game = await declineOnce(needs, request, key).catch(async (error: unknown) =>
    needs.games.get((await key.recover(error)).gameId),
  );
  return gameViewFor(needs.catalog, game, { caller: request.caller });
}
