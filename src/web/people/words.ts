import type { Player } from '../../client/index.js';

export const KIND_NAMES: Readonly<Record<Player['kind'], string>> = {
  account: 'Account',
  guest: 'Guest',
  bot: 'Bot',
};

export const figure = (count: number): string => count.toLocaleString('en');

/** One of the API's names, such as `pixel-art`, `hairAccessories` or `variant07`, as words. */
export const spelledOut = (name: string): string =>
  name
    .replaceAll('-', ' ')
    .replaceAll(/(?<=[a-z])(?:0+(?=\d)|(?=[A-Z\d]))/g, ' ')
    .toLowerCase()
    .replace(/^./, (first) => first.toUpperCase());
