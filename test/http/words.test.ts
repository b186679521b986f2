import { mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadSettings } from '../../src/cli/settings.js';
import { Dictionaries } from '../../src/services/dictionaries/dictionaries.js';
import { bodyOf, expectProblem, openApi } from '../support/api.js';
import { scratchFolder } from '../support/scratch.js';

function folderOf(files) {
  const folder = join(scratchFolder(), 'lists');
  mkdirSync(folder);
  for (const name of Object.keys(files)) writeFileSync(join(folder, name), files[name]);
  return folder;
}

function dictionariesIn(folder) {
  const dictionaries = new Dictionaries(folder);
  onTestFinished(() => dictionaries.close());
  return dictionaries;
}

const lookUp = (api, name, word) =>
  api.get(`/v1/dictionaries/${encodeURIComponent(name)}/words/${encodeURIComponent(word)}`);
const isValid = async (api, name, word) => bodyOf(await lookUp(api, name, word)).valid;
const namesIn = async (api) =>
  bodyOf(await api.get('/v1/dictionaries')).items.map(({ name }) => name);

it('looks up English words, with those that the source leaves out', async () => {
  const api = await openApi();
  expect(await namesIn(api)).toEqual(['english']);
  expect(bodyOf(await lookUp(api, 'English', ' Café'))).toEqual({ word: 'CAFE', valid: true });
  for (const word of ['qi', 'pawn', 'hell', 'knob', 'escort', 'sucked', 'cocks']) {
    expect(await isValid(api, 'english', word), word).toBe(true);
  }
  for (const word of ['a', 'qzx', "don't", 'ca t', 'abovementionedly']) {
    expect(await isValid(api, 'english', word), word).toBe(false);
  }
  expect(await isValid(api, 'none', 'qzx')).toBe(true);
});

it('sees a file that is added, changed and removed', async () => {
  const wordListsDir = folderOf({});
  const api = await openApi({ wordListsDir });
  const file = join(wordListsDir, 'Pets.TXT');
  writeFileSync(file, 'cat\n');
  expect(await namesIn(api)).toEqual(['english', 'pets']);
  for (const name of ['pets', 'PETS', 'pets.txt'])
    expect(await isValid(api, name, 'cat')).toBe(true);
  writeFileSync(file, 'dog\n');
  expect(await isValid(api, 'pets', 'cat')).toBe(false);
  expect(await isValid(api, 'pets', 'dog')).toBe(true);
  rmSync(wordListsDir, { recursive: true });
  expectProblem(await lookUp(api, 'pets', 'dog'), 404, 'not-found');
});

it('gives every file a name of its own', async () => {
  const folder = folderOf({ 'english.txt': 'aa', 'a.dic': 'bb', 'a.txt': 'cc', '.hidden': 'dd' });
  expect(await dictionariesIn(folder).names()).toEqual(['english', 'a.dic', 'a', 'english.txt']);
});

it('builds a graph once, however many ask', async () => {
  const dictionaries = dictionariesIn(folderOf({ 'pets.txt': 'cat' }));
  const [first, second] = await Promise.all([
    dictionaries.get('pets'),
    dictionaries.get('Pets.txt'),
  ]);
  expect(first.arcs.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(second).toBe(first);
  expect(await dictionaries.require('pets', 'dictionary')).toBe(first);
});

it.each([
  ['klingon', /no dictionary.*english, empty, huge, zip\.$/],
  ['../outside.txt', /is a path/],
  ['C:\\words.txt', /is a path/],
  ['link', /no dictionary/],
  ['folder', /no dictionary/],
  ['empty', /no words/],
  ['huge', /too large/],
  ['zip', /cannot be read as text/],
])('refuses %s, and says why', async (name, cause) => {
  const folder = folderOf({ 'empty.txt': '1 2 3', 'huge.txt': '', 'zip.docx': 'PK\x03\x04\0\0' });
  truncateSync(join(folder, 'huge.txt'), 33e6);
  mkdirSync(join(folder, 'folder'));
  writeFileSync(join(folder, '../outside.txt'), 'cat');
  symlinkSync(join(folder, '../outside.txt'), join(folder, 'link.txt'));
  const dictionaries = dictionariesIn(folder);
  expect(await dictionaries.get(name)).toBeUndefined();
  await expect(dictionaries.require(name, 'options.dictionary')).rejects.toMatchObject({
    facts: { errors: [{ path: 'options.dictionary', message: expect.stringMatching(cause) }] },
  });
});

it('does not start with a WORD_LISTS_DIR that is no folder', () => {
  const folder = folderOf({});
  const load = (path) => loadSettings({ WORD_LISTS_DIR: path }, join(folder, '.env'));
  expect(load(folder).wordListsDir).toBe(folder);
  expect(() => load(join(folder, 'missing'))).toThrow(/WORD_LISTS_DIR/);
});
