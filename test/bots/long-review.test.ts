import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';

it('reviews the last 2,000 entries of a bot alone at blackjack, which never leaves basic strategy', async () => {
  const api = await openApi({ botDelayMs: 0 });
  const options = { hands: 1_000, buyIn: 1_000_000 };
  const created = await api.create({ type: 'blackjack', players: [{ bot: 'hard' }], options });
  const { id, version } = await api.until(created, ({ outcome }) => outcome !== null);
  const moves = await api.all(`/v1/games/${id}/review?limit=500`);
  expect(version).toBeGreaterThan(2_100);
  expect(moves[0].number).toBeGreaterThan(version - 2_000);
  expect(moves[0].number).toBeLessThan(version - 1_980);
  expect(moves.filter(({ mark }) => mark !== null)).toEqual([]);
});
