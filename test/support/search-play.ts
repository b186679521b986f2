// Plays a game's raw definition, as the search sees it, with no server around it.
import { pick } from '../../src/domain/core/random.js';
import { chanceOf } from '../../src/domain/core/random.js';
import { chooseBySearch } from '../../src/domain/games/own/search/search.js';

/** A player is a function from `{ state, seat, seatCount, random }` to a move. */
export const randomPlayer =
  (game) =>
  ({ state, seat, random }) =>
    pick(game.legalMoves(state, seat), random);

export const searchPlayer = (game, level, newBudget) => (turn) =>
  chooseBySearch(game, { ...turn, left: [], budget: newBudget() }, level);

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
