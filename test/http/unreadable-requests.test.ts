import { expect, it } from 'vitest';
import { expectProblem } from '../support/api.js';
import { sendRaw } from '../support/raw-http.js';
import { startTestServer } from '../support/server.js';

it.each([
  ['GET /v1/games?player=José HTTP/1.1', 400, 'invalid-request', 'Percent-encode'],
  ['GET /v1/games?player=Ann Lee HTTP/1.1', 400, 'invalid-request', 'Percent-encode'],
  ['post /v1/games HTTP/1.1', 400, 'invalid-request', 'capitals'],
  ['GET /health HTTP/1.1\r\nBad Header: x', 400, 'invalid-request', 'header'],
  [`GET /health HTTP/1.1\r\nCookie: ${'x'.repeat(20_000)}`, 413, 'too-large', 'headers'],
])('says what is wrong with request %#', async (head, status, code, cause) => {
  const answer = await sendRaw((await startTestServer()).url, `${head}\r\n\r\n`);
  expectProblem(answer, status, code, { detail: expect.stringContaining(cause) });
});

it('answers without a Host header, and with an unknown Expect', async () => {
  const request = 'GET /health HTTP/1.1\r\nExpect: wonders\r\nConnection: close\r\n\r\n';
  expect((await sendRaw((await startTestServer()).url, request)).status).toBe(200);
});
