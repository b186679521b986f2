import { hasOnlyBots } from '../../domain/core/bots.js';
import { callOff } from '../../domain/core/calling-off.js';
import type { Catalog } from '../../domain/core/catalog.js';
import { isOver, isWaiting, type Position } from '../../domain/core/game.js';
import type { Rules, Seat, Tagged } from '../../domain/core/rules.js';
import { quit } from '../../domain/core/seating.js';
import {
  answerTakeback,
  askTakeback,
  takebackTargets,
  type TakebackAnswer,
} from '../../domain/core/takebacks.js';
import { GAME_OVER, NOT_STARTED, play } from '../../domain/core/turns.js';
import type { GameView } from '../../domain/core/view.js';
import { isHost } from '../core/caller.js';
import type { Games } from '../core/games.js';
import type { GameWrites } from '../core/game-writes.js';
import {
  invalidField,
  plainWords,
  problem,
  refusalProblem,
  schemaProblem,
} from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import type { Sanctions } from '../core/sanctions.js';
import { accepted, actorsOf, writeContextOf, type WriteRequest } from '../core/write-context.js';

function parseMove(rules: Rules, move: unknown): Tagged {
  const parsed = rules.schemas.move.safeParse(move, { error: plainWords, reportInput: true });
  if (!parsed.success) throw schemaProblem(parsed.error, ['move']);
  return parsed.data;
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  gameWrites: GameWrites;
  resources: Resources;
  sanctions: Sanctions;
  now: () => number;
}>;

/** What a seated player does. */
export class Play {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async move(request: WriteRequest, move: unknown, seat?: Seat): Promise<GameView> {
    const { games, gameWrites, resources } = this.#needs;
    const resource = await resources.forRules(await games.anyVersion(request.gameId));
    return gameWrites.write(request, (context) => {
      const { rules, game, entryContext } = context;
      const parsed = parseMove(rules, move);
      const actor = actorsOf(context, seat).seat;
      return play(rules, game, { seat: actor, move: parsed }, { ...entryContext, resource });
    });
  }

  /** What a move would come to. Nothing is played. */
  async preview(request: WriteRequest, move: unknown, seat?: Seat): Promise<object> {
    const { games, resources } = this.#needs;
    const context = writeContextOf(this.#needs, await games.get(request.gameId), request);
    const { rules, game } = context;
    const actor = actorsOf(context, seat).seat;
    if (rules.preview === undefined) throw problem('not-found', `${rules.title} has no preview.`);
    const parsed = parseMove(rules, move);
    // Before the start, a refusal would tell the seat's secrets.
    if (isWaiting(game) || isOver(game))
      throw refusalProblem(isOver(game) ? GAME_OVER : NOT_STARTED);
    const resource = await resources.forRules(game);
    return accepted(rules.preview(game.position.state, actor, parsed, resource));
  }

  quit(request: WriteRequest, seat?: Seat): Promise<GameView> {
    return this.#needs.gameWrites.write(request, (context) => {
      const { rules, game, held, entryContext } = context;
      const isWhole = seat === undefined && context.userSeat === undefined;
      // A host who plays no seat can still abandon a game that has not started, or has only bots.
      const needsSeat = !isWhole || !(isWaiting(game) || hasOnlyBots(game));
      const { seats } = needsSeat ? actorsOf(context, seat) : { seats: held };
      if (game.tournamentId !== null && seats.length > 1 && !isOver(game))
        throw invalidField('seat', 'You play both seats of this game. Say which of them resigns.');
      return quit(
        rules,
        game,
        { seats, isWhole, isHost: isHost(game, request.caller) },
        entryContext,
      );
    });
  }

  callOff(request: WriteRequest, seat?: Seat): Promise<GameView> {
    return this.#needs.gameWrites.write(request, (context) =>
      callOff(context.rules, context.game, actorsOf(context, seat).seats, context.entryContext),
    );
  }

  /** Asks for a takeback, or with `answer` answers the opponent's request. */
  async takeback(request: WriteRequest, answer?: TakebackAnswer, seat?: Seat): Promise<GameView> {
    const positionAt = await this.#earlierPositions(request.gameId);
    return this.#needs.gameWrites.write(request, (context) => {
      const { rules, game } = context;
      const { seats } = actorsOf(context, seat);
      const takebackContext = { ...context.entryContext, positionAt };
      return answer === undefined
        ? askTakeback(rules, game, seats, takebackContext)
        : answerTakeback(rules, game, { seats, answer }, takebackContext);
    });
  }

  /** Read beforehand, because nothing can be awaited while a write is decided. */
  async #earlierPositions(gameId: string): Promise<(entry: number) => Position> {
    const { games } = this.#needs;
    const game = await games.get(gameId);
    const earlier = await Promise.all(takebackTargets(game).map((entry) => games.at(game, entry)));
    return (entry) => {
      const found = earlier.find(({ version }) => version === entry);
      if (found !== undefined) return found.position;
      throw problem(
        'stale-version',
        'A move was made meanwhile. Fetch the game, and decide again.',
      );
    };
  }
}
