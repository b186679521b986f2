import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';
import { call, createLongGame, roll } from '../support/over-http.js';
import { serve } from '../support/process.js';

it('logs each request with its id, and never a token, wherever it was put', async () => {
  const server = await serve({ env: { LOG_LEVEL: 'trace' } });
  const game = await createLongGame(server);
  const { id, token } = game;
  const rolled = await roll(server, game);
  for (const path of [
    `/v1/games/${id}?token=${token}`,
    `/v1/games/${token}`,
    `/${token}`,
    `/v1/games/%zz${token}`,
  ]) {
    await call(server, 'GET', path, { token: `${token} ` });
  }
  await call(server, 'POST', `/v1/games/${id}/rolls`, { body: { token } });

  const { stdout, stderr } = await server.stop();
  expect(stdout + stderr).not.toContain(token.split('.').at(-1));
  const lines = stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(lines.find(({ reqId }) => reqId === rolled.headers['x-request-id'])).toMatchObject({
    method: 'POST',
    route: '/v1/games/:id/rolls',
    id,
    status: 200,
  });
  expect(lines.at(-1)).toMatchObject({ status: 400, code: 'invalid-request' });
});

it('goes on serving when nobody reads its log', async () => {
  const server = await serve();
  server.child.stdout.destroy();
  const game = await createLongGame(server);
  await roll(server, game);
  expect((await roll(server, game)).status).toBe(200);
});

it('counts requests, commits and games for Prometheus', async () => {
  const server = await serve();
  const game = await createLongGame(server);
  await createLongGame(server);
  await roll(server, game);
  await call(server, 'POST', `/v1/games/${game.id}/quit`, game);
  await roll(server, game);

  expect((await call(server, 'GET', '/metrics')).body.split('\n')).toEqual(
    expect.arrayContaining([
      'parlour_http_requests_total{method="POST",route="/v1/games",status="201"} 2',
      'parlour_http_requests_total{method="POST",route="/v1/games/:id/rolls",status="409"} 1',
      'parlour_http_request_duration_seconds_count{method="POST",route="/v1/games/:id/rolls"} 2',
      'parlour_commits_total{result="ok"} 4',
      'parlour_commit_batch_size_sum 4',
      'parlour_games{type="dice",status="active"} 1',
      'parlour_games{type="dice",status="abandoned"} 1',
      'parlour_games{type="dice",status="finished"} 0',
    ]),
  );
});

it('shows its metrics only for their token, where there is one', async () => {
  const token = '0123456789abcdef';
  const api = await openApi({ metricsToken: token });
  const admin = await api.signUpAdmin();
  for (const path of ['/metrics', '//metrics/']) {
    for (const wrong of [undefined, token.slice(1), `${token}0`, token.toUpperCase(), admin.token])
      expect(await api.get(path, { token: wrong })).toMatchObject({ status: 401 });
  }
  expect(await api.read('/metrics', { token })).toContain('parlour_watchers 0');
  expect((await api.get('/health')).status).toBe(200);
});
