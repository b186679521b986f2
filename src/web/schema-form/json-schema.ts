// As much of JSON Schema as a form needs. The server has the last word on what is valid.

export type Schema = Readonly<{
  type?: string | readonly string[];
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: readonly unknown[];
  anyOf?: readonly Schema[];
  oneOf?: readonly Schema[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  properties?: Readonly<Record<string, Schema>>;
  required?: readonly string[];
  items?: Schema;
  prefixItems?: readonly Schema[];
}>;

export type Fields = Readonly<Record<string, unknown>>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isNumeric = (schema?: Schema): schema is Schema & { type: 'integer' | 'number' } =>
  schema?.type === 'integer' || schema?.type === 'number';

/** The members of a union, however it is nested or spelt, or else the schema itself. */
export function branchesOf(schema: Schema): Schema[] {
  const members = schema.oneOf ?? schema.anyOf;
  if (members) return members.flatMap(branchesOf);
  return typeof schema.type === 'object'
    ? schema.type.map((type) => ({ ...schema, type }))
    : [schema];
}

/** Every value that the schema allows, if it lists them. */
export function valuesOf(schema: Schema): unknown[] | undefined {
  const lists = branchesOf(schema).map((branch) => {
    if ('const' in branch) return [branch.const];
    if (branch.enum) return [...branch.enum];
    if (branch.type === 'null') return [null];
    return branch.type === 'boolean' ? [false, true] : undefined;
  });
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

// zod gives an integer without limits those of a safe one.
const real = (limit: number | undefined): number | undefined =>
  limit !== undefined && Math.abs(limit) < Number.MAX_SAFE_INTEGER ? limit : undefined;

export function limitsOf(schema: Schema): Readonly<{ min?: number; max?: number }> {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = schema;
  const step = schema.type === 'integer' ? 1 : 0;
  return {
    min: real(above === undefined ? minimum : above + step),
    max: real(below === undefined ? maximum : below - step),
  };
}
