import { expect, it } from 'vitest';
import { PASSWORD } from '../support/api.js';
import { call } from '../support/over-http.js';
import { run, serve } from '../support/process.js';

it("gives a new password and ends the account's sessions, while the server runs", async () => {
  const server = await serve();
  const signIn = async (password) =>
    (await call(server, 'POST', '/v1/sessions', { body: { name: 'Ann', password } })).status;
  const session = (
    await call(server, 'POST', '/v1/accounts', { body: { name: 'Ann', password: PASSWORD } })
  ).body;
  expect((await call(server, 'GET', '/v1/me', session)).status).toBe(200);

  const { code, stdout } = await run(['reset-password', 'ANN'], { cwd: server.cwd });
  expect(code).toBe(0);
  expect((await call(server, 'GET', '/v1/me', session)).status).toBe(401);
  expect([await signIn(PASSWORD), await signIn(stdout.trim().split(' ').at(-1))]).toEqual([
    401, 201,
  ]);
  expect(await run(['reset-password', 'Bea'], { cwd: server.cwd })).toMatchObject({
    code: 1,
    stderr: 'No account is named Bea.\n',
  });
});
