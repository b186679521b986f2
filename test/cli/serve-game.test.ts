import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { gameFolder, nim } from '../support/game-folder.js';
import { expectOneLine, launch, run } from '../support/process.js';

it('serves each game that the files export, once, with the search bot', async () => {
  const cwd = gameFolder({
    'my #1 100%/nim.mjs': `${nim()} export default nim; export const rules = { type: 'help' }; setInterval(() => {}, 1000);`,
    'more.mjs': `import { nim } from './my %231 100%25/nim.mjs'; export { nim }; export default { ...nim, type: 'nam', title: 'Nam' };`,
  });
  const server = launch(['serve', '--game', 'my #1 100%/nim.mjs', '--game', 'more.mjs'], { cwd });
  const [, url] = await server.printed(/docs\nNim: (\S+)\/nim\nNam: \S+\/nam\n/);
  const client = new ParlourClient({ url });
  const game = await client.createGame({ type: 'nim', players: [{ bot: 'medium' }, 'Ann'] });
  expect((await client.waitForVersion(game, { after: 0 })).toAct).toEqual([1]);
  expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
});

it.each([
  ['gone.mjs', {}, 'There is no file gone.mjs'],
  [
    'a.mjs',
    { 'a.mjs': "import './b c.mjs';", 'b c.mjs': '\nlet = ;' },
    /SyntaxError.*\(b c.mjs:2\)$/,
  ],
  ['a.mjs', { 'a.mjs': "\n\nthrow new Error('Oops');" }, /^Cannot load a.mjs: Oops \(a.mjs:3\)$/],
  ['a.mjs', { 'a.mjs': 'export const type = 1;' }, 'a.mjs exports no game'],
  ['a.mjs', { 'a.mjs': nim('toAct: undefined') }, 'toAct is missing'],
  ['a.mjs', { 'a.mjs': "await (await import('parlour')).startServer();" }, 'a file of its own'],
])('does not start with a faulty file (%#)', async (file, files, cause) => {
  expectOneLine(await run(['serve', '--game', file], { cwd: gameFolder(files) }), cause);
});

it('reloads with --watch, outlasts a broken edit, and leaves no server behind', async () => {
  const source = `import { title } from './title.mjs';\n${nim('title')}`;
  const cwd = gameFolder({ 'nim.mjs': source });
  function saveByRename(name, text) {
    writeFileSync(join(cwd, 'draft'), text);
    renameSync(join(cwd, 'draft'), join(cwd, name));
  }
  const watcher = launch(['serve', '--game', 'nim.mjs', '--watch'], { cwd });
  await watcher.printed(/Cannot find module .*title.mjs.*\n.*next change/, 'stderr');
  saveByRename('title.mjs', "export const title = 'First';");
  const [, url] = await watcher.printed(/First: (\S+)\/nim/);
  const client = new ParlourClient({ url });
  const game = await client.createGame({ type: 'nim', players: ['Ann', 'Bea'] });

  saveByRename('title.mjs', 'export const title = ;');
  await watcher.printed(/SyntaxError.*title.mjs:1.*\n.*next change/, 'stderr');
  saveByRename('title.mjs', "export const title = 'Second';");
  await watcher.printed(new RegExp(`Second: ${url}/nim`));
  expect((await client.move(game, { move: { type: 'take', count: 1 } })).state.sticks).toBe(3);

  // The server shares the watcher's output, so this ends only once both have.
  expect((await watcher.stop()).code).toBe(0);
  await expect(fetch(`${url}/health`)).rejects.toThrow('fetch failed');
});
