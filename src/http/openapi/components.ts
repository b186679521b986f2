// The type provider writes every named schema twice, as `X` for answers and `XInput` for requests.
type Schemas = Record<string, unknown>;

const REFERENCE = /"#\/components\/schemas\/(\w+)"/g;

const referencesIn = (value: unknown): string[] =>
  Array.from(JSON.stringify(value).matchAll(REFERENCE), ([, name = '']) => name);

const without = <Schema>(
  schema: Schema,
  isUnwanted: (key: string, value: unknown) => boolean,
): Schema =>
  JSON.parse(
    JSON.stringify(schema, (key, value: unknown) => (isUnwanted(key, value) ? undefined : value)),
  ) as Schema;

/** Answers are open, so that a later release can add fields without breaking a strict client. */
export const opened = <Schema>(schema: Schema): Schema =>
  without(schema, (key, value) => key === 'additionalProperties' && value === false);

/** zod bounds every integer by 2⁵³, which Swagger UI would then offer as an example. */
export const withoutSafeIntegerBounds = <Schema>(schema: Schema): Schema =>
  without(
    schema,
    (_key, value) => value === Number.MAX_SAFE_INTEGER || value === Number.MIN_SAFE_INTEGER,
  );

/** The schemas that `paths` needs, in the order of their names. */
export function usedSchemas(paths: unknown, schemas: Schemas): Schemas {
  const used = new Set(referencesIn(paths));
  for (const name of used) referencesIn(schemas[name]).forEach((reference) => used.add(reference));
  return Object.fromEntries(
    [...used]
      .sort()
      .map((name) => [name, name.endsWith('Input') ? schemas[name] : opened(schemas[name])]),
  );
}
