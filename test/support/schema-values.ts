// Turns the JSON Schemas of the OpenAPI document into fast-check arbitraries.
import fc from 'fast-check';
import { openapi } from './contract.js';

const AWKWARD_TEXT = [
  '',
  ' ',
  '\0',
  '\ud800',
  '__proto__',
  "'; --",
  '=1+1',
  '%',
  '-1',
  '1e3',
  'null',
  'x'.repeat(300),
  '🎲',
];

/** What a careless or curious caller sends in place of the right value. */
export const nearMisses = fc.oneof(
  fc.constantFrom(
    ...AWKWARD_TEXT,
    null,
    true,
    -1,
    0,
    2.5,
    7,
    2 ** 31,
    1e308,
    [],
    {},
    [[]],
    [null],
    { type: 'x' },
  ),
  fc.string({ unit: 'binary' }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** `known` gives arbitraries for some fields by name, where a random value would only be refused. */
export function validValues(schema, known = {}) {
  const inner = (part) => validValues(part, known);
  if (schema.$ref) return inner(openapi.components.schemas[schema.$ref.split('/').at(-1)]);
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.oneOf ?? schema.anyOf) return fc.oneof(...(schema.oneOf ?? schema.anyOf).map(inner));

  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [
        name,
        known[name] ?? inner(field),
      ]);
      const isKept = (name) =>
        (schema.required ?? []).includes(name)
          ? fc.constant(true)
          : fc.nat(2).map((share) => share === 1);
      return fc
        .tuple(...fields.map(([name, values]) => fc.tuple(fc.constant(name), values, isKept(name))))
        .map((drawn) => Object.fromEntries(drawn.filter(([, , kept]) => kept)));
    }
    case 'array':
      return fc.array(inner(schema.items), {
        minLength: schema.minItems ?? 0,
        maxLength: Math.min(schema.maxItems ?? 3, (schema.minItems ?? 0) + 3),
      });
    case 'integer': {
      const [min, max] = [schema.minimum ?? 0, schema.maximum ?? 2 ** 31 - 1];
      return fc.oneof(
        { weight: 5, arbitrary: fc.integer({ min, max: Math.min(max, min + 2) }) },
        fc.integer({ min, max }),
      );
    }
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    case 'string':
      return schema.format === 'uuid'
        ? fc.uuid()
        : fc.string({
            unit: 'grapheme',
            minLength: schema.minLength ?? 0,
            maxLength: (schema.minLength ?? 0) + 12,
          });
    default:
      throw new Error(`No values are known for ${JSON.stringify(schema)}`);
  }
}

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [
    [value, 'surprise'],
    ...Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]),
  ];
}

/** `value` with one of its parts replaced, added or, for undefined, left out. */
export function withOneChange(value, index, replacement) {
  const holder = { value: structuredClone(value) };
  const places = [[holder, 'value'], ...placesIn(holder.value)];
  const [parent, key] = places[index % places.length];
  parent[key] = replacement;
  return holder.value;
}
