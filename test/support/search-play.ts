// Plays a game's raw definition, as the search sees it, with no server around it.
import { chanceOf, pick } from '../../src/domain/core/random.js';
import { chooseBySearch } from '../../src/domain/games/own/search/search.js';
import { countedBudget, seededRandom } from './engines.js';

/** A player is a function from `{ state, seat, seatCount, random }` to a move. */
export const randomPlayer =
  (game) =>
  ({ state, seat, random }) =>
    pick(game.legalMoves(state, seat), random);

export const searchPlayer = (game, level, newBudget) => (turn) =>
  chooseBySearch(game, { ...turn, left: [], budget: newBudget() }, level);

/** For a small game of two without chance: the end, as −1, 0 or 1 for `seat`, by plain minimax. */
export function solverOf(game) {
  const known = new Map();
  function valueOf(state) {
    const scores = game.result(state)?.scores;
    if (scores) return Math.sign(scores[0] - scores[1]);
    const key = JSON.stringify(game.view(state, null).board);
    if (!known.has(key)) {
      const [seat] = game.toAct(state);
      const values = game.legalMoves(state, seat).map((move) => valueAfter(state, move, seat));
      known.set(key, Math.max(...values) * (seat === 0 ? 1 : -1));
    }
    return known.get(key);
  }
  const valueAfter = (state, move, seat) =>
    valueOf(game.apply(state, move, { seat }).state) * (seat === 0 ? 1 : -1) + 0;
  return valueAfter;
}

/** Any of the best moves. */
export function perfectPlayer(game) {
  const valueAfter = solverOf(game);
  return ({ state, seat, random }) => {
    const moves = game.legalMoves(state, seat);
    const values = moves.map((move) => valueAfter(state, move, seat));
    return pick(
      moves.filter((_, index) => values[index] === Math.max(...values)),
      random,
    );
  };
}

export function startOf(game, seatCount, random, given = {}) {
  const options = game.schemas.options?.parse(given) ?? {};
  return game.setup({ options, seatCount, random: chanceOf(random) }).state;
}

/** Each seat's points: 1 for a win, shared in a draw. `players` is by seat. */
export async function pointsOf(
  game,
  players,
  random,
  start = startOf(game, players.length, random),
) {
  let state = start;
  while (!game.result(state)) {
    const [seat] = game.toAct(state);
    const move = await players[seat]({ state, seat, seatCount: players.length, random });
    ({ state } = game.apply(state, move, { seat, random: chanceOf(random) }));
  }
  const { scores } = game.result(state);
  const winners = scores.filter((score) => score === Math.max(...scores));
  return scores.map((score) => (score === winners[0] ? 1 / winners.length : 0));
}

export const turnIn = (state, { seed = 0, looks = 200, ...more } = {}) => ({
  state,
  seat: 0,
  seatCount: 2,
  left: [],
  random: seededRandom(seed),
  budget: countedBudget(looks),
  ...more,
});
