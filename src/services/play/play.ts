import { hasOnlyBots } from '../../domain/core/bots.js';
import type { Pair } from '../../domain/games/dice/die.js';
import { isDiceGame, rollFor } from '../../domain/games/dice/rolls.js';
import { isOver, isWaiting, type Game } from '../../domain/core/game.js';
import type { Preview, Rules, Seat, Tagged } from '../../domain/core/rules.js';
import { quit } from '../../domain/core/seating.js';
import { GAME_OVER, NOT_STARTED, play } from '../../domain/core/turns.js';
import { defaultPerspective, type GameView, type Perspective } from '../../domain/core/view.js';
import { holdsNoSeat, isHost, requireSeat } from '../core/caller.js';
import type { Context } from '../context.js';
import { wordsOf } from '../core/resources.js';
import {
  accepted,
  writeContextOf,
  writeTo,
  type WriteContext,
  type WriteRequest,
} from '../core/game-writes.js';
import { plainWords, problem, refusalProblem, schemaProblem } from '../core/problem.js';

export function requireDiceGame(game: Game): void {
  if (isDiceGame(game)) return;
  throw problem(
    'not-found',
    `Only dice games have rolls and rounds. In ${game.type}, use /moves and /history.`,
  );
}

/** The seats that a write is for: the one it names, else all the caller's. */
function actors({ rules, game, held }: WriteContext, seat: Seat | undefined): Perspective {
  const perspective = defaultPerspective(
    rules,
    game,
    seat === undefined ? held : [requireSeat(game, held, seat)],
  );
  if (perspective === null) throw holdsNoSeat();
  return perspective;
}

function parseMove(rules: Rules, move: unknown): Tagged {
  const parsed = rules.schemas.move.safeParse(move, { error: plainWords, reportInput: true });
  if (!parsed.success) throw schemaProblem(parsed.error, ['move']);
  return parsed.data;
}

/** What a seated player does. */
export class Play {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async move(request: WriteRequest, move: unknown, seat?: Seat): Promise<GameView> {
    const words = await wordsOf(
      this.#context,
      await this.#context.games.anyVersion(request.gameId),
    );
    return writeTo(this.#context, request, (write) => {
      const { rules, game, entryContext } = write;
      const parsed = parseMove(rules, move);
      return play(
        rules,
        game,
        { seat: actors(write, seat).seat, move: parsed },
        { ...entryContext, words },
      );
    });
  }

  /** What a move would score. Nothing is played. */
  async preview(request: WriteRequest, move: unknown, seat?: Seat): Promise<Preview> {
    const write = writeContextOf(
      this.#context,
      await this.#context.games.get(request.gameId),
      request,
    );
    const { rules, game } = write;
    const actor = actors(write, seat).seat;
    if (rules.wordplay === undefined) throw problem('not-found', `${rules.title} has no preview.`);
    const parsed = parseMove(rules, move);
    // Before the start, a refusal would tell what is on the rack.
    if (isWaiting(game) || isOver(game))
      throw refusalProblem(isOver(game) ? GAME_OVER : NOT_STARTED);
    const words = await wordsOf(this.#context, game);
    return accepted(rules.wordplay.preview(game.position.state, actor, parsed, words));
  }

  roll(request: WriteRequest, pairs?: readonly Pair[], seat?: Seat): Promise<GameView> {
    return writeTo(this.#context, request, (write) => {
      requireDiceGame(write.game);
      return rollFor(write.game, actors(write, seat), pairs, write.entryContext);
    });
  }

  quit(request: WriteRequest, seat?: Seat): Promise<GameView> {
    return writeTo(this.#context, request, (write) => {
      const { rules, game, held, entryContext } = write;
      const isWhole = seat === undefined;
      // A host who plays no seat can still call off a game that has not started, or has only bots.
      const needsSeat = !isWhole || !(isWaiting(game) || hasOnlyBots(game));
      const { seats } = needsSeat ? actors(write, seat) : { seats: held };
      return quit(
        rules,
        game,
        { seats, isWhole, isHost: isHost(game, request.caller) },
        entryContext,
      );
    });
  }
}
