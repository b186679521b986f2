import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';

const BROWSER = { accept: 'text/html,*/*' };

it.each([
  ['/', {}, 200, 'text/html'],
  ['/connect-four/some-id/replay', {}, 200, 'text/html'],
  ['/licenses.txt', {}, 200, 'text/plain'],
  ['/nowhere', BROWSER, 404, 'text/html'],
  ['/nowhere', {}, 404, 'application/problem+json'],
  ['/v1/nowhere', BROWSER, 404, 'application/problem+json'],
  ['/assets/gone.js', {}, 404, 'application/problem+json'],
])('answers %s with %j', async (url, headers, status, mediaType) => {
  const answer = await (await openApi()).app.inject({ url, headers });
  expect([answer.statusCode, answer.headers['content-type'].split(';')[0]]).toEqual([
    status,
    mediaType,
  ]);
});

it('serves its page under a strict policy, and its script compressed and for good', async () => {
  const { app } = await openApi();
  const page = await app.inject('/');
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'self';/);
  expect(page.headers['content-security-policy']).not.toMatch(/unsafe|upgrade/);
  const script = await app.inject({
    url: /src="([^"]+)"/.exec(page.body)[1],
    headers: { 'accept-encoding': 'gzip' },
  });
  expect(script.headers).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
});

it("refuses a range past a file's end, and a version that the file is not", async () => {
  const { app } = await openApi();
  const script = /src="([^"]+)"/.exec((await app.inject('/')).body)[1];
  for (const url of [script, '/docs/static/swagger-ui.css']) {
    const { length } = (await app.inject(url)).rawPayload;
    const past = await app.inject({ url, headers: { range: `bytes=${length}-` } });
    expect([past.statusCode, past.headers['content-range']]).toEqual([416, `bytes */${length}`]);
    const other = await app.inject({ url, headers: { 'if-match': '"other"' } });
    expect([other.statusCode, other.json().code]).toEqual([412, 'precondition-failed']);
  }
});

it('gives each entry its lines of the transcript', async () => {
  const api = await openApi();
  const { id } = await api.playOut();
  const lines = (await api.all(`/v1/games/${id}/history`)).flatMap((entry) => entry.lines);
  expect(lines).toEqual((await api.read(`/v1/games/${id}/export`)).split('\n').slice(0, -2));
});

it("serves Swagger UI's files and documents with the headers of any answer", async () => {
  const { app } = await openApi();
  const urls = ['/docs', '/docs/yaml', '/docs/json', '/docs/static/swagger-initializer.js'];
  const answers = await Promise.all(urls.map((url) => app.inject(url)));
  for (const { statusCode, headers } of answers) {
    expect({ statusCode, ...headers }).toMatchObject({
      statusCode: 200,
      'x-content-type-options': 'nosniff',
      'access-control-allow-origin': '*',
      'x-request-id': expect.any(String),
    });
  }
  expect(answers[2].json()).toEqual((await app.inject('/openapi.json')).json());
  expect((await app.inject('/docs/static/gone.js')).json().code).toBe('not-found');
});
