import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAME_TABLES } from '../../src/store/moderation/game-removal.js';

// They name a game, but are somebody's own history.
const OUTLASTING = ['AdminAct', 'Event', 'LedgerLine'];

const schema = readFileSync(new URL('../../prisma/schema.prisma', import.meta.url), 'utf8');
const models = [...schema.matchAll(/^model (\w+) \{(.*?)^\}/gms)]
  .map(([, name = '', body = '']) => ({ name, body }))
  .filter(({ body }) => /^ +gameId /m.test(body));

it('deletes from every table that has a gameId, each by an index', () => {
  const going = models.filter(({ name }) => !OUTLASTING.includes(name));
  expect(going.map(({ name }) => name).sort()).toEqual([...GAME_TABLES].sort());
  const unindexed = going.filter(({ body }) => !/gameId +String +@id|@@\w+\(\[gameId/.test(body));
  expect(unindexed).toEqual([]);
});

it('finds no foreign key to a game in the tables that outlast it', () => {
  const staying = models.filter(({ name }) => OUTLASTING.includes(name));
  expect(staying.filter(({ body }) => /fields: \[gameId\]/.test(body))).toEqual([]);
});
