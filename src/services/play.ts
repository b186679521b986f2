import { hasOnlyBots } from '../domain/bots.js';
import type { Pair } from '../domain/dice/die.js';
import { isDiceGame, rollFor } from '../domain/dice/rolls.js';
import { isWaiting, type Game } from '../domain/game.js';
import type { Seat } from '../domain/rules.js';
import { quit } from '../domain/seating.js';
import { play } from '../domain/turns.js';
import { defaultStandpoint, type GameView, type Standpoint } from '../domain/view.js';
import { holdsNoSeat, isHost, requireSeat } from './caller.js';
import type { Context } from './context.js';
import { writeTo, type Scene, type WriteRequest } from './game-writes.js';
import { plainWords, problem, schemaProblem } from './problem.js';

export function requireDiceGame(game: Game): void {
  if (isDiceGame(game)) return;
  throw problem(
    'not-found',
    `Only dice games have rolls and rounds. In ${game.type}, use /moves and /history.`,
  );
}

/** The seats that a write is for: the one it names, else all the caller's. */
function actors({ rules, game, held }: Scene, seat: Seat | undefined): Standpoint {
  const standpoint = defaultStandpoint(
    rules,
    game,
    seat === undefined ? held : [requireSeat(game, held, seat)],
  );
  if (standpoint === null) throw holdsNoSeat();
  return standpoint;
}

/** What a seated player does. */
export class Play {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  move(request: WriteRequest, move: unknown, seat?: Seat): Promise<GameView> {
    return writeTo(this.#context, request, (scene) => {
      const { rules, game, occasion } = scene;
      const parsed = rules.schemas.move.safeParse(move, { error: plainWords });
      if (!parsed.success) throw schemaProblem(parsed.error, ['move']);
      return play(rules, game, { seat: actors(scene, seat).seat, move: parsed.data }, occasion);
    });
  }

  roll(request: WriteRequest, pairs?: readonly Pair[], seat?: Seat): Promise<GameView> {
    return writeTo(this.#context, request, (scene) => {
      requireDiceGame(scene.game);
      return rollFor(scene.game, actors(scene, seat), pairs, scene.occasion);
    });
  }

  quit(request: WriteRequest, seat?: Seat): Promise<GameView> {
    return writeTo(this.#context, request, (scene) => {
      const { rules, game, held, occasion } = scene;
      const isWhole = seat === undefined;
      // A host who plays no seat can still call off a game that has not started, or has only bots.
      const needsSeat = !isWhole || !(isWaiting(game) || hasOnlyBots(game));
      const { seats } = needsSeat ? actors(scene, seat) : { seats: held };
      return quit(rules, game, { seats, isWhole, isHost: isHost(game, request.caller) }, occasion);
    });
  }
}
