import { expect, it } from 'vitest';
import { engine } from '../../../src/domain/games/poker/engine/engine.js';
import { omaha, texasHoldem } from '../../../src/domain/games/poker/rules.js';
import { playOut, seededRandom } from '../../support/engines.js';

const GAMES = { "hold'em": texasHoldem, Omaha: omaha };

const whyUnrated = (rules, options) => rules.whyUnrated(rules.schemas.options.parse(options), 2);

it.each([
  ["hold'em", {}],
  ['Omaha', {}],
  ["hold'em", { hands: 50 }],
  ["hold'em", { buyIn: 500, hands: 30 }],
  ["hold'em", { ante: 10 }],
  ["hold'em", { buyIn: 1_000_000 }],
])('rates %s with %j', (game, options) => {
  expect(whyUnrated(GAMES[game], options)).toBeNull();
});

it.each([
  ["hold'em", { hands: 1 }, 'no limit on hands, or one of at least 50.'],
  ["hold'em", { hands: 49 }, 'at least 50.'],
  ["hold'em", { buyIn: 500, hands: 29 }, 'at least 30.'],
  ["hold'em", { buyIn: 1_000_000, hands: 10_000 }, 'needs no limit on hands.'],
  ["hold'em", { buyIn: 499 }, 'here 500.'],
  ["hold'em", { bigBlind: 500 }, 'here 25,000.'],
  ["hold'em", { ante: 11, anteBy: 'big-blind' }, 'here 1,050.'],
  ['Omaha', { buyIn: 999 }, 'here 1,000.'],
])('does not rate %s with %j, and says what it would', (game, options, remedy) => {
  expect(whyUnrated(GAMES[game], options)).toContain(remedy);
});

function allIn({ legal }) {
  const raise = legal.find(({ type }) => type === 'raise');
  return raise ? { type: 'raise', to: raise.max } : legal[1];
}

async function winsOfAllIn(options, games) {
  let wins = 0;
  for (let game = 0; game < games; game += 1) {
    const random = seededRandom(`all-in ${game}`);
    const hard = (observation) => engine.choose(observation, 'hard', random);
    const players = game % 2 === 0 ? [allIn, hard] : [hard, allIn];
    const { outcome } = await playOut(texasHoldem, options, players, random);
    if (outcome.winners.includes(game % 2)) wins += 1;
  }
  return wins;
}

it('lets always all-in beat the hard bot in one hand, but not in the shortest rated game', async () => {
  expect(await winsOfAllIn({ hands: 1 }, 60)).toBeGreaterThan(40);
  expect(await winsOfAllIn({ buyIn: 500, hands: 30 }, 200)).toBeLessThan(100);
});
