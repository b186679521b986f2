// For columns of JSON that may be null.

export const jsonOrNull = (value: unknown): string | null =>
  value === null ? null : JSON.stringify(value);

export const parseOrNull = <Value>(json: string | null): Value | null =>
  json === null ? null : (JSON.parse(json) as Value);
