// Two games that differ only in what a viewer cannot see must look the same to that viewer, by every route.
import { once } from 'node:events';
import { get } from 'node:http';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DECK, rankOf } from '../../src/domain/games/cards/card.js';
import { shuffled } from '../../src/domain/core/random.js';
import { openApi } from '../support/api.js';
import { seededRandom } from '../support/engines.js';

const poker = (type, holeCards) => ({
  type,
  // Tom, in seat 1, has the button. The river is never dealt.
  presetOf: (seen, unseen) => ({
    holeCards: [seen.slice(0, holeCards), unseen.slice(0, holeCards)],
    board: [...seen.slice(4, 8), unseen[4]],
  }),
  moves: [
    [1, 'call'],
    [0, 'check'],
    [0, 'check'],
    [1, 'check'],
  ].map(([seat, move]) => [seat, { type: move }]),
  refused: { type: 'raise', to: 1 },
});

// The bag has four or more of each, as a deck has of each rank.
const lettersFor = (cards) => cards.map((card) => 'AEIOUDLNRSTAE'[rankOf(card) - 2]).join('');

const TABLES = [
  poker('texas-holdem', 2),
  poker('omaha', 4),
  {
    type: 'three-card-poker',
    presetOf: (seen, unseen) => ({
      holeCards: [seen.slice(0, 3), unseen.slice(0, 3)],
      dealer: unseen.slice(3, 6),
    }),
    moves: [
      [0, { type: 'bet', ante: 10 }],
      [1, { type: 'bet', ante: 10 }],
      [1, { type: 'fold' }],
    ],
    refused: { type: 'bet', ante: 10 },
  },
  {
    type: 'blackjack',
    // No natural is possible, so the hand goes on.
    presetOf: ([first, second], unseen) => ({ shoe: [first, second, '6c', '5d', '4h', ...unseen] }),
    moves: [0, 1].map((seat) => [seat, { type: 'bet', amount: 10 }]),
    refused: { type: 'surrender' },
  },
  {
    type: 'scrabble',
    // The bag differs too, with each game's own seed. Tom draws from it.
    presetOf: (seen, unseen) => ({
      racks: [lettersFor(seen.slice(0, 7)), `Z${lettersFor(unseen)}`],
    }),
    moves: [
      [0, { type: 'pass' }],
      [1, { type: 'exchange', tiles: 'Z' }],
    ],
    refused: { type: 'play', row: 7, column: 7, direction: 'across', word: 'QUIZ' },
  },
];

// Not with fetch, which opens a spare connection that would keep the app from closing.
async function firstEvents(url, { token }, lastVersion) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const [response] = await once(get(url, { headers, agent: false }), 'response');
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk;
    if (new RegExp(`id: ${lastVersion}\n.*\n\n`).test(text)) break;
  }
  return text;
}

/** Everything that John, and a spectator, can get of a game. */
async function everythingSeen(api, origin, table, preset) {
  const { john, tom } = await api.playApart({ type: table.type, options: { preset } });
  let game = tom;
  for (const [seat, move] of table.moves) game = await api.move([john, tom][seat], move);

  const path = `/v1/games/${john.id}`;
  const { exportFormats } = await api.read(`/v1/game-types/${table.type}`);
  const routes = [
    '',
    '/history',
    '/hint',
    '/review',
    '?seat=1',
    '/hint?seat=1',
    '/history?seat=1',
    ...Array.from({ length: game.version }, (_, version) => `?version=${version}`),
    ...exportFormats.map((format) => `/export?format=${format}`),
  ];
  const seen = [john, (await api.write(john, 'moves', { move: table.refused })).body];
  expect(seen[1].code).toBe('illegal-move');
  for (const viewer of [john, {}]) {
    for (const route of routes) seen.push((await api.get(path + route, viewer)).body);
    seen.push((await api.read('/v1/games?limit=1', viewer)).items);
    seen.push(await firstEvents(`${origin}${path}/events?after=0`, viewer, game.version));
  }
  return JSON.stringify(seen, null, 1)
    .replaceAll(john.token, 'TOKEN')
    .replaceAll(john.id, 'ID')
    .replaceAll(john.fairness.commitment, 'COMMITMENT');
}

it.each(TABLES)(
  '$type shows nothing that a redeal of the hidden cards would change',
  async (table) => {
    const now = Date.now();
    const api = await openApi({ now: () => now });
    const origin = await api.app.listen({ host: '127.0.0.1', port: 0 });
    const withoutTimes = (text) => text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.nat()), async (seed) => {
        const random = seededRandom(seed);
        const deck = shuffled(DECK, random);
        const look = async (seen) => {
          const unseen = shuffled(deck.slice(16), random).slice(0, 6);
          return withoutTimes(
            await everythingSeen(api, origin, table, table.presetOf(seen, unseen)),
          );
        };
        const first = await look(deck.slice(0, 8));
        expect(await look(deck.slice(0, 8))).toBe(first);
        expect(await look(deck.slice(8, 16))).not.toBe(first);
      }),
      { seed: 20, numRuns: 3, endOnFailure: true },
    );
  },
);
