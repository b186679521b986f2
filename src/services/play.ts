import type { Pair } from '../domain/dice/die.js';
import { isDiceGame, rollFor } from '../domain/dice/rolls.js';
import { abandon, play, resign, type Game } from '../domain/game.js';
import type { Seat } from '../domain/rules.js';
import { defaultStandpoint, type GameView, type Standpoint } from '../domain/view.js';
import { requireSeat } from './caller.js';
import type { GameWrites, Scene, WriteRequest } from './game-writes.js';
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
  if (standpoint === null) throw problem('forbidden', 'This token controls no seat in this game.');
  return standpoint;
}

/** What a seated player does. */
export class Play {
  readonly #writes: GameWrites;

  constructor(writes: GameWrites) {
    this.#writes = writes;
  }

  move(request: WriteRequest, move: unknown, seat?: Seat): Promise<GameView> {
    return this.#writes.write(request, (scene) => {
      const { rules, game, occasion } = scene;
      const parsed = rules.schemas.move.safeParse(move, { error: plainWords });
      if (!parsed.success) throw schemaProblem(parsed.error, ['move']);
      return play(rules, game, { seat: actors(scene, seat).seat, move: parsed.data }, occasion);
    });
  }

  roll(request: WriteRequest, pairs?: readonly Pair[], seat?: Seat): Promise<GameView> {
    return this.#writes.write(request, (scene) => {
      requireDiceGame(scene.game);
      return rollFor(scene.game, actors(scene, seat), pairs, scene.occasion);
    });
  }

  quit(request: WriteRequest, seat?: Seat): Promise<GameView> {
    return this.#writes.write(request, (scene) => {
      const { rules, game, held, occasion } = scene;
      if (seat === undefined) return abandon(game, occasion);
      return resign(rules, game, requireSeat(game, held, seat), occasion);
    });
  }
}
