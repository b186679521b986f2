// Our games are written with the public contract, so they also pass as somebody's own, under the guards.
import { expect, it } from 'vitest';
import { connectFourGame } from '../../../src/domain/games/connect-four/rules.js';
import { diceGame } from '../../../src/domain/games/dice/rules.js';
import { catalogOf } from '../../../src/domain/games/catalog.js';
import { ticTacToeGame } from '../../../src/domain/games/tic-tac-toe/rules.js';
import { checkGame } from '../../../src/testing/index.js';
import { playAtRandom } from '../../../src/testing/random-play.js';

it.each([diceGame, ticTacToeGame, connectFourGame])('plays $type alike as an own game', (game) => {
  const copy = { ...game, type: 'copy' };
  checkGame(copy, { runs: 3 });

  const catalog = catalogOf([copy]);
  const played = (type, seed) => {
    const plan = { rules: catalog.rulesOf(type), options: [{}], strayMoves: [], resignsInOneOf: 1 };
    return playAtRandom(plan, seed).last.position;
  };
  for (let seed = 0; seed < 20; seed += 1) {
    const { state, outcome } = played(game.type, seed);
    expect(played('copy', seed)).toMatchObject({ state: { own: state }, outcome });
  }
});
