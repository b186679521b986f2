// The dice game's rounds, kept as plain rows for the list of rounds and for people's own SQL.
import type { Entry, Game } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type { Pair } from '../../domain/games/dice/die.js';
import {
  diceStateOf,
  isDiceGame,
  roundsIn,
  type TimedRound,
} from '../../domain/games/dice/rolls.js';
import type { Range } from '../core/game-reads.js';
import type { Reader } from '../core/reader.js';
import { inserter, type Statement, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const insertRoll = inserter<Model.Roll>('Roll');

function rollStatements(gameId: string, entries: readonly Entry[]): Statement[] {
  const statements: Statement[] = [];
  for (const { round, dice, scores, at } of roundsIn(entries)) {
    scores.forEach((score, seat) => {
      const pair = dice[seat];
      if (pair)
        statements.push(
          insertRoll({ gameId, round, seat, die1: pair[0], die2: pair[1], score, at }),
        );
    });
  }
  return statements;
}

export const rollWrite = ({ game, entries }: GameChange): Write =>
  isDiceGame(game) ? rollStatements(game.id, entries) : [];

export class RollReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async rounds(game: Game, { first, last }: Range): Promise<TimedRound[]> {
    const rolls = await this.#reader.roll.findMany({
      where: { gameId: game.id, round: { gte: first, lte: last } },
      orderBy: { round: 'asc' },
    });
    // A seat with no roll in a round had resigned, so its score then is its score now.
    const { scores } = diceStateOf(game);
    const rounds = new Map<number, TimedRound & { dice: (Pair | null)[]; scores: number[] }>();
    for (const { round, seat, die1, die2, score, at } of rolls) {
      const found = rounds.get(round) ?? {
        round,
        dice: scores.map(() => null),
        scores: [...scores],
        at: at.getTime(),
      };
      found.dice[seat] = [die1, die2];
      found.scores[seat] = score;
      rounds.set(round, found);
    }
    return [...rounds.values()];
  }
}
