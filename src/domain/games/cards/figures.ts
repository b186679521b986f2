/** Never rounds a chance into a certainty. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return 'under 1%';
  return share < 1 && share > 0.99 ? 'over 99%' : `${Math.round(100 * share)}%`;
}

/** To three decimals. Adding 0 turns −0 into 0. */
export const rounded = (figure: number): number => Math.round(figure * 1000) / 1000 + 0;
