import { expect, it } from 'vitest';
import { z } from 'zod';
import { z as zod3 } from 'zod/v3';
import { catalogOf } from '../../../src/domain/games/catalog.js';
import { DefinitionError } from '../../../src/domain/games/own/faults.js';
import { dare } from '../../support/dare.js';
import { pig } from '../../support/own-games.js';

const schemas = (changed) => ({ schemas: { ...pig.schemas, ...changed } });
const stateWith = (more) => ({
  setup: (table) => ({ state: { ...pig.setup(table).state, ...more } }),
});

const FORMAT = { name: 'oink', mediaType: 'text/plain', write: () => '' };
const tree = z.object({ type: z.string(), children: z.array(z.lazy(() => tree)) });
const loop = {};
loop.self = loop;

function refusalOf(...games) {
  let error;
  try {
    return catalogOf(games);
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(DefinitionError);
  expect(error.message).toMatch(/^[^\n]+[^.]\.$/);
  return error.message;
}

it.each([
  ['toAct is missing', { toAct: undefined }],
  ['apply must be a function', { apply: {} }],
  ['legalmoves is not a member', { legalMoves: undefined, legalmoves: pig.legalMoves }],
  ['title must be text', { title: ' ' }],
  ['games[0] cannot be served: type is missing', { type: undefined }],
  ['type must be up to 40 lower-case', { type: 'Pig!' }],
  ['another game has that type', { type: 'chess' }],
  ['a path of its own at /lobby', { type: 'lobby' }],
  ['seats must be { min, max }', { seats: 2 }],
  ['seats must be { min, max }', { seats: { min: 3, max: 2 } }],
  ['seats must be { min, max }', { seats: { min: 2, max: Infinity } }],
  ['format must be a whole number', { format: 0 }],
  ['schemas is missing', { schemas: undefined }],
  ['schemas.event is missing', schemas({ event: undefined })],
  ['schemas.move must be a zod 4 schema', schemas({ move: { type: 'object' } })],
  ['schemas.move must be a zod 4 schema', schemas({ move: zod3.object({}) })],
  [
    'schemas.view cannot be written as OpenAPI (Date',
    schemas({ view: z.object({ at: z.date() }) }),
  ],
  ['schemas.move cannot be written as OpenAPI', schemas({ move: z.string().transform(Number) })],
  ['schemas.event is recursive', schemas({ event: tree })],
  ['has a part with an id', schemas({ view: z.object({ pot: z.int().meta({ id: 'Pot' }) }) })],
  ['has a part with an id', schemas({ view: pig.schemas.view.meta({ id: 'Table' }) })],
  ['each option needs a default', schemas({ options: z.object({ target: z.int() }) })],
  ['needs viewEvent too', { view: (state) => state }],
  ['setup threw "Cannot read', { setup: ({ players }) => players.length }],
  ['whyUnrated must be a function', { whyUnrated: 'Too short.' }],
  ['whyUnrated must give null, or a sentence', { whyUnrated: () => false }],
  ['whyUnrated must give null, or a sentence', { whyUnrated: () => '' }],
  ['whyUnrated must not be async', { whyUnrated: () => Promise.resolve(null) }],
  ['must not change what it is given', { whyUnrated: (options) => (options.target = 1) }],
  ['setup returned nothing', { setup() {} }],
  ['setup must not be async', { setup: () => Promise.reject(new Error('Late')) }],
  ['setup must give { state, events }', { setup: (table) => pig.setup(table).state }],
  ['setup must give { state, events }', { setup: () => ({ events: [] }) }],
  ['setup().state.seen is a Set, which is not JSON', stateWith({ seen: new Set() })],
  ['setup().state.scores.0 is undefined', stateWith({ scores: Array(2) })],
  ['setup().state.loop.self contains itself', stateWith({ loop })],
  ['has the field "deck", which schemas.view does not name', stateWith({ deck: [1] })],
  ['does not fit schemas.view (pot:', stateWith({ pot: 'empty' })],
  ['random.below needs a whole number', { setup: ({ random }) => random.below(0) }],
  ['in a game of 3, toAct gave [7]', { toAct: ({ scores }) => [scores.length === 3 ? 7 : 0] }],
  ['toAct gave 0', { toAct: ({ turn }) => turn }],
  ['result must give null, or { scores }', { result: () => ({ winner: 0 }) }],
  ['bots must be functions by level', { bots: { Greedy: () => null } }],
  ['bots must be functions by level', { bots: { greedy: 'yes' } }],
  ['module must be a URL or a path', { module: import.meta }],
  ['hasLeft, so it needs leave', { hasLeft: () => false }],
  ['shownMove, so it needs refusal', schemas({ shownMove: pig.schemas.move })],
  ['review needs judge', { module: undefined, review: { lostAt: -1 } }],
  ['every game has the format "csv"', { fileFormat: { ...FORMAT, name: 'csv' } }],
  ['fileFormat.name must be', { fileFormat: { ...FORMAT, name: 'a"b' } }],
  ['read needs hasPerfectInformation', { fileFormat: { ...FORMAT, read: () => [] } }],
  [
    'chess has "pgn"',
    { hasPerfectInformation: true, fileFormat: { ...FORMAT, name: 'pgn', read: () => [] } },
  ],
  [
    'hasPerfectInformation has no chance',
    { hasPerfectInformation: true, setup: ({ random }) => random.below(2) },
  ],
  ['redeal changes what seat 0 sees', { redeal: (state) => ({ ...state, pot: 1 }) }],
  ['evaluate must give a number', { evaluate: () => 'good' }],
  ['isPractice must give true or false', { isPractice: () => 1 }],
  ['viewOptions must give options that fit', { viewOptions: () => ({ target: 'hidden' }) }],
  [
    'viewOptions threw',
    { viewOptions: (options, viewer) => (viewer === 1 ? JSON.parse('') : options) },
  ],
  ['from -1 to 1, not 300', { evaluate: () => 300 }],
  ['redeal must give a bare state', { redeal: (state) => ({ state }) }],
  ['secrets is an option of checkGame', { secrets: () => [] }],
])('refuses a game with "%s"', (cause, change) => {
  expect(refusalOf({ ...pig, ...change })).toContain(cause);
});

it('refuses what is no game, and a type that comes twice', () => {
  expect(refusalOf(pig, undefined)).toMatch(/^games\[1\] cannot be served: it is not a game/);
  expect(refusalOf(pig, { ...dare, type: 'pig' })).toBe(
    'The game "pig" cannot be served: another game has that type.',
  );
});
