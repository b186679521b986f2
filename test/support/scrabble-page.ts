// The parts of a Scrabble board in the web client.

const EMPTY_ROW = '.'.repeat(15);
const WITH_CAT = Array.from({ length: 15 }, (_, row) =>
  row === 7 ? '......CAT......' : EMPTY_ROW,
);

/** CAT lies across from G8. The first two racks are known. */
export function order(players) {
  const racks = players.map((_, seat) => ['ONEQXZ?', 'SHIPRUV'][seat] ?? null);
  return { type: 'scrabble', players, options: { preset: { board: WITH_CAT, racks } } };
}

export const square = (page, name) =>
  page.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
export const laid = (page) => page.getByRole('gridcell', { name: /not yet played/ });
export const rack = (page) => page.getByRole('group', { name: 'Your rack' });
export const tile = (page, letter) =>
  rack(page).getByRole('button', { name: new RegExp(`^${letter},`) });
export const shows = (page, text) => page.locator('.scrabble').getByText(text).waitFor();
