// Names a hand so that it differs from every hand that it does not tie with.
import { rankName } from './card.js';

/** `kickers` are the ranks that the name leaves out, in the order in which they break a tie. */
export type NamedHand = Readonly<{ name: string; kickers: readonly number[] }>;

/** Such as "a pair of kings, ace kicker", with no more kickers than it takes. */
export function nameBeside({ name, kickers }: NamedHand, rivals: readonly NamedHand[]): string {
  const needed = rivals
    .filter((rival) => rival.name === name)
    .map((rival) => kickers.findIndex((rank, index) => rank !== rival.kickers[index]) + 1);
  const deciding = kickers.slice(0, Math.max(0, ...needed)).map(rankName);
  if (deciding.length === 0) return name;
  return `${name}, ${deciding.join('-')} ${deciding.length === 1 ? 'kicker' : 'kickers'}`;
}
