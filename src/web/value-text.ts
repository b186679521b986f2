// Any JSON as text.

function innerText(value: unknown): string {
  const isNested = typeof value === 'object' && value !== null;
  return isNested ? `(${valueText(value)})` : valueText(value);
}

export function valueText(value: unknown): string {
  if (value === null || value === undefined) return '–';
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return JSON.stringify(value);
  const parts = Array.isArray(value)
    ? value.map(innerText)
    : Object.entries(value).map(([key, field]) => `${key} ${innerText(field)}`);
  return parts.join(', ') || 'none';
}
