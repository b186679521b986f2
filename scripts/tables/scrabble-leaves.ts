// Learns what kept tiles are worth: how well the racks do that have them, on the boards of real games.
import { readFileSync } from 'node:fs';
import bundledPath from 'word-list';
import { EMPTY_BOARD } from '../../src/domain/games/scrabble/board.js';
import { draw } from '../../src/domain/games/scrabble/bag.js';
import { Lanes } from '../../src/domain/games/scrabble/engine/lanes.js';
import { topPlaysByLeave } from '../../src/domain/games/scrabble/engine/play-finder.js';
import {
  sumOfTerms,
  TERM_COUNT,
  termsOf,
} from '../../src/domain/games/scrabble/expert/leave-terms.js';
import { ALL_TILES, RACK_SIZE, sorted } from '../../src/domain/games/scrabble/tiles.js';
import { graphOf } from '../../src/domain/games/words/graph.js';
import { isPlayable } from '../../src/domain/games/words/read-words.js';
import type { Random } from '../../src/domain/core/random.js';
import { checkpoint, randomFor, writeTable } from './checkpoint.js';

const ROUNDS = 12;
/** The earlier rounds only bring the weights near their places. */
const FIRST_AVERAGED_ROUND = 2;
const GAMES_A_ROUND = 1_000;
const STEP = 0.02;
/** By size: how many leaves a rack has. */
const LEAVES_OF_SIZE = [1, 7, 21, 35, 35, 21, 7];
const FIRST_GUESS = 40;

const { arcs } = graphOf(
  readFileSync(bundledPath, 'utf8').toUpperCase().split('\n').filter(isPlayable),
);
const { progress, save } = checkpoint('scrabble-leaves', () => ({
  round: 0,
  weights: new Float64Array(TERM_COUNT),
  totals: new Float64Array(TERM_COUNT),
}));
const { weights, totals } = progress;

const predicted = (leave: string): number => FIRST_GUESS + sumOfTerms(weights, termsOf(leave));
const worthOf = (leave: string): number => predicted(leave) - predicted('');

/** Each part of a random rack is a leave, and the rest is what was drawn to it. */
function learnFrom(rack: string, lanes: Lanes): Readonly<{ lanes: Lanes; leave: string }> {
  const parts = rack
    .split('')
    .reduce((all, tile) => all.flatMap((kept) => [kept, kept + tile]), [''])
    .filter((part) => part.length < RACK_SIZE);
  const [best] = topPlaysByLeave(lanes, rack)
    .map((play) => ({ play, merit: play.score + worthOf(play.leave) }))
    .sort((one, other) => other.merit - one.merit);
  const merit = Math.max(best?.merit ?? 0, ...parts.map(worthOf));
  for (const part of parts) {
    const change = (STEP * (merit - predicted(part))) / (LEAVES_OF_SIZE[part.length] as number);
    for (const term of termsOf(part)) weights[term] = (weights[term] as number) + change;
  }
  return best ? { lanes: lanes.after(best.play), leave: best.play.leave } : { lanes, leave: '' };
}

function playGame(random: Random): void {
  let lanes = Lanes.of(EMPTY_BOARD, arcs);
  for (let left = ALL_TILES.length; left >= 2 * RACK_SIZE;) {
    // From all tiles, or the tiles that stay longest in a bag would be blamed for its late boards.
    const turn = learnFrom(sorted(draw(ALL_TILES, RACK_SIZE, random).drawn), lanes);
    lanes = turn.lanes;
    left -= RACK_SIZE - turn.leave.length;
  }
}

while (progress.round < ROUNDS) {
  const random = randomFor(progress.round);
  for (let game = 0; game < GAMES_A_ROUND; game += 1) {
    playGame(random);
    if (progress.round >= FIRST_AVERAGED_ROUND)
      weights.forEach((weight, term) => (totals[term] = (totals[term] as number) + weight));
  }
  progress.round += 1;
  save();
  console.log(`Round ${progress.round} of ${ROUNDS}: a blank is worth ${worthOf('?')}`);
}

const games = GAMES_A_ROUND * (ROUNDS - FIRST_AVERAGED_ROUND);
const averages = Array.from(totals, (total) => Math.round((100 * total) / games) / 100);
writeTable('scrabble/tables/leaves.json', {
  usualTurn: Math.round(FIRST_GUESS + sumOfTerms(averages, termsOf(''))),
  weights: averages,
});
