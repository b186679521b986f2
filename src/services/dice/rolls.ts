import type { Game } from '../../domain/core/game.js';
import { isoTime, type GameView } from '../../domain/core/view.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import type { Pair } from '../../domain/games/dice/die.js';
import { diceStateOf, isDiceGame, rollFor } from '../../domain/games/dice/rolls.js';
import type { Round } from '../../domain/games/dice/schemas.js';
import type { RollReads } from '../../store/dice/rolls.js';
import type { Games } from '../core/games.js';
import type { GameWrites } from '../core/game-writes.js';
import { Cursors, numberKey, pageRange, type Page, type PageRequest } from '../core/paging.js';
import { problem } from '../core/problem.js';
import { actorsOf, type WriteRequest } from '../core/write-context.js';

type RoundView = Round & Readonly<{ at: string }>;

const CURSORS = new Cursors('rounds', numberKey);

function requireDiceGame(game: Game): void {
  if (isDiceGame(game)) return;
  throw problem(
    'not-found',
    `Only dice games have rolls and rounds. In ${game.type}, use /moves and /history.`,
  );
}

type Needs = Readonly<{
  games: Games;
  gameWrites: GameWrites;
  rollReads: RollReads;
}>;

/** The dice game's own two routes. Its rules are in domain/games/dice. */
export class Rolls {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  roll(request: WriteRequest, pairs?: readonly Pair[], seat?: Seat): Promise<GameView> {
    return this.#needs.gameWrites.write(request, (context) => {
      const { rules, game, entryContext } = context;
      requireDiceGame(game);
      return rollFor(game, actorsOf(context, seat), pairs, entryContext, rules);
    });
  }

  async rounds(gameId: string, page: PageRequest): Promise<Page<RoundView>> {
    const game = await this.#needs.games.get(gameId);
    requireDiceGame(game);
    const range = pageRange({ first: 1, last: diceStateOf(game).round }, CURSORS.read(page), page);
    const rounds = await this.#needs.rollReads.rounds(game, range);
    const views = rounds.map(({ round, dice, scores, at }) => ({
      round,
      dice,
      scores,
      at: isoTime(at),
    }));
    return CURSORS.page(views, page, ({ round }) => round);
  }
}
