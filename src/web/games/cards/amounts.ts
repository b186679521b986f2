export type Limits = Readonly<{ min: number; max: number }>;

/** Null unless it is a whole number, such as "1500" or "1,500". */
export const amountOf = (typed: string): number | null =>
  /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(typed.trim()) ? Number(typed.replaceAll(',', '')) : null;

export const within = ({ min, max }: Limits, amount: number): number =>
  Math.min(max, Math.max(min, Math.round(amount)));

/** Of a move in `you.legal`, whose own amount is the smallest. */
export const limitsOf = (move: Partial<Limits>, amount: number): Limits => ({
  min: move.min ?? amount,
  max: move.max ?? amount,
});
