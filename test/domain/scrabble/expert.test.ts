import { describe, expect, it } from 'vitest';
import { observationOf } from '../../../src/domain/core/view.js';
import { candidatesOf, moveOf } from '../../../src/domain/games/scrabble/engine/choices.js';
import { engine } from '../../../src/domain/games/scrabble/engine/engine.js';
import { expertMove } from '../../../src/domain/games/scrabble/expert/expert.js';
import { scrabble as rules } from '../../../src/domain/games/scrabble/rules.js';
import { graphOf, wordsOf } from '../../../src/domain/games/words/graph.js';
import { accepted } from '../../support/domain.js';
import { countedBudget, playOut, seededRandom } from '../../support/engines.js';
import { bundledWords } from '../../support/words.js';
import { boardWith, PASS } from './table.js';

const words = bundledWords();
const options = rules.schemas.options.parse({});
const NO_HURRY = { usedShare: () => 0 };

const seenIn = (state, resource = words) => ({
  ...observationOf(rules, options, state, state.turn),
  resource,
});
describe('the endgame', () => {
  // Few enough words for brute force. They leave tiles stuck, which makes blocking and passing pay.
  const fewWords = graphOf(
    [...wordsOf(words)].filter((word, index) => word.length <= 3 && index % 6 === 0),
  );
  const after = (state, move, random?, list = fewWords) =>
    accepted(rules.apply(state, state.turn, move, random, list)).state;
  const hardMove = (state, list = fewWords) => engine.choose(seenIn(state, list), 'hard');
  const playsIn = (state, list = fewWords) => candidatesOf(seenIn(state, list));

  /** From a game between hard bots: five tiles on the two racks, and none in the bag. */
  function smallEndgame(seed) {
    const random = seededRandom(`endgame ${seed}`);
    let { state } = rules.setup(options, 2, random);
    while (state.ended === null && state.racks.join('').length > 5) {
      const kept = state.racks[state.turn].length - 1;
      const short =
        state.bag === '' && playsIn(state, words).find(({ leave }) => leave.length === kept);
      state = after(state, short ? moveOf(short) : hardMove(state, words), random, words);
    }
    return state;
  }

  /** The first seat's lead at the end, by every move through the rules. It leaves none out, passes included. */
  function bruteForce(state, known = new Map()) {
    const lead = state.scores[0] - state.scores[1];
    if (state.ended !== null) return lead;
    const key = [state.board, state.racks, state.turn, state.scorelessTurns].join();
    if (!known.has(key)) {
      const moves = [PASS, ...playsIn(state).map(moveOf)];
      const leads = moves.map((move) => bruteForce(after(state, move), known));
      known.set(key, (state.turn === 0 ? Math.max(...leads) : Math.min(...leads)) - lead);
    }
    return lead + known.get(key);
  }

  it('matches brute force, also where hard does not', () => {
    let hardMisses = 0;
    const endgames = Array.from({ length: 16 }, (_, seed) => smallEndgame(seed));
    for (const state of endgames.filter(({ ended }) => ended === null)) {
      const known = new Map();
      const best = bruteForce(state, known);
      const move = expertMove(seenIn(state, fewWords), seededRandom(0), NO_HURRY);
      expect(bruteForce(after(state, move), known)).toBe(best);
      hardMisses += Number(bruteForce(after(state, hardMove(state)), known) !== best);
    }
    expect(hardMisses).toBeGreaterThan(0);
  });
});

it.each([
  [2, 60],
  [3, 60],
  [2, 1],
])('plays a whole game at %i seats, with time for %i looks', async (seats, looks) => {
  const random = seededRandom(`expert ${seats}`);
  const expert = (seen) => expertMove(seen, random, countedBudget(looks));
  const { state, outcome } = await playOut(rules, {}, Array(seats).fill(expert), random, words);
  expect(outcome.reason).toBe('went-out');
  expect(state.scores.reduce((sum, score) => sum + score)).toBeGreaterThan(600);
});

it('of two plays that score alike, takes the one that opens no triple word', () => {
  const preset = { board: boardWith({ 7: '...........A...' }), racks: ['DOIUUVW', null] };
  const { state } = rules.setup(rules.schemas.options.parse({ preset }), 2, seededRandom(0));
  const hooks = Array.from('BCFHKMPXYZ', (letter) => `ADO${letter}`);
  const seen = { ...seenIn(state, graphOf(['ADO', ...hooks])), legal: [] };
  expect(engine.choose(seen, 'hard')).toMatchObject({ word: 'ADO', direction: 'across' });
  expect(expertMove(seen, seededRandom(0), NO_HURRY)).toMatchObject({
    word: 'ADO',
    direction: 'down',
  });
});

it('passes where the word list has gone', () => {
  const { state } = rules.setup(options, 2, seededRandom(0));
  expect(expertMove({ ...seenIn(state), resource: undefined }, seededRandom(0), NO_HURRY)).toEqual(
    PASS,
  );
});
