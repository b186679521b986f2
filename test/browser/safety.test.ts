import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { PASSWORD } from '../support/api.js';
import { databaseUrlOf } from '../support/database.js';
import { collect } from '../support/players-under-load.js';
import { button, doubleTap, expectSound, PHONE, startWebServer, visit } from '../support/web.js';

it('reports, blocks and unblocks on a phone, drops a removed line, and downloads the data', async () => {
  const server = await startWebServer();
  const client = new ParlourClient(server);
  const signUp = (name) => client.signUp({ name, password: PASSWORD });
  const [own, rudes] = await Promise.all(['Ann', 'Rude', 'Admin'].map(signUp));
  await setAdmin(databaseUrlOf(server.file), 'Admin', true);
  const admins = await client.signIn({ name: 'Admin', password: PASSWORD });
  const [ann, rude, { admin }] = [own, rudes, admins].map(({ token }) => client.as(token));
  const { id } = await ann.createGame({
    type: 'tic-tac-toe',
    players: [{ me: true }, { open: true }],
  });
  await rude.join(id);
  await ann.say(id, { text: 'Good luck' });
  await rude.say(id, {
    text: 'You will need it, and a long line to show how this wraps on a phone',
  });

  const localStorage = [{ name: 'parlour.session', value: JSON.stringify(own) }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const page = await visit(server, `/tic-tac-toe/${id}`, { ...PHONE, storageState });
  const chat = page.getByRole('log', { name: 'Chat' });
  const flag = (number) => button(page, `Report or block: line ${number}`);
  async function check(name) {
    await expectSound(page, name);
    await page.setViewportSize(PHONE.viewport);
  }
  await flag(2).waitFor();
  expect(await flag(1).count()).toBe(0);

  await rude.say(id, { text: 'Visit spam.example' });
  await doubleTap(flag(3));
  await doubleTap(button(page, 'Report'));
  await page.getByText('Reported.').waitFor();
  expect(await collect(admin.reports.list())).toMatchObject([
    { name: 'Rude', line: { text: 'Visit spam.example' }, count: 1, reasons: { spam: 1 } },
  ]);
  await admin.chat.remove(id, 3);
  await chat.getByText('This line was removed.').waitFor();
  expect(await page.content()).not.toContain('spam.example');

  await flag(2).tap();
  await check('chat-report');
  await doubleTap(button(page, 'Block'));
  await page.getByText('Blocked.').waitFor();
  await rude.say(id, { text: 'Still here' });
  await page.reload();
  await chat.getByText('Good luck').waitFor();
  expect(await chat.innerText()).not.toContain('Rude');

  await page.goto(`/players/${rudes.player.id}`);
  await doubleTap(button(page, 'Report or block'));
  await page.getByLabel('What is wrong with this name?').selectOption('Abuse');
  await doubleTap(button(page, 'Report'));
  for (const [tapped, shown] of [
    ['Unblock', 'Block'],
    ['Block', 'Unblock'],
  ])
    await doubleTap(button(page, tapped), { between: () => button(page, shown).waitFor() });
  await check('player-report');
  expect(await collect(admin.reports.list())).toMatchObject([
    { line: null, reasons: { abuse: 1 } },
  ]);

  await page.goto('/account');
  await button(page, 'Unblock Rude').waitFor();
  await page.getByText('erases its chat').waitFor();
  await check('account-blocks');
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await doubleTap(button(page, 'Download my data'));
  await doubleTap(button(page, 'Unblock Rude'));
  await page.getByText('Nobody. Block an account').waitFor();
  expect(await collect(ann.blocks.list())).toEqual([]);
  await expect.poll(() => downloads, { timeout: 30_000 }).toHaveLength(1);
  expect(JSON.parse(readFileSync(await downloads[0].path(), 'utf8'))).toMatchObject({
    profile: { name: 'Ann' },
    chat: [{ text: 'Good luck' }],
  });
});
