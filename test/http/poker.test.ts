import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';

it.each(['texas-holdem', 'omaha'])('names the hands of %s as a collection', async (type) => {
  const api = await openApi();
  const { id } = await api.create({ type });
  const { headers } = await api.get(`/v1/games/${id}/export?format=phh`);
  expect(headers['content-disposition']).toBe(`attachment; filename="${type}-${id}.phhs"`);
});
