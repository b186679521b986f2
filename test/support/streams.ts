import { expect, onTestFinished } from 'vitest';
import { call } from './over-http.js';

async function* blocksOf(response) {
  let text = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (text + chunk).split('\n\n');
    text = blocks.pop();
    for (const block of blocks) {
      const [, id, data] = /^id: (\d+)\ndata: (.*)$/.exec(block) ?? [];
      yield id === undefined ? block : { id: Number(id), ...JSON.parse(data) };
    }
  }
}

export async function follow({ url }, { id, token }, query = '', headers = {}) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const authorization = token && { authorization: `Bearer ${token}` };
  const response = await fetch(`${url}/v1/games/${id}/events${query}`, {
    headers: { ...authorization, ...headers },
    signal: stop.signal,
  });
  const blocks = blocksOf(response);
  return {
    response,
    blocks,
    next: async () => (await blocks.next()).value,
    stop: () => stop.abort(),
  };
}

export function untilWatchers(server, count) {
  const watchers = async () =>
    Number(/^parlour_watchers (\d+)/m.exec((await call(server, 'GET', '/metrics')).body)[1]);
  return expect.poll(watchers, { timeout: 30_000 }).toBe(count);
}
