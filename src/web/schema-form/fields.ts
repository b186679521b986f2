// The fields of a form for an object's JSON Schema, and the object that a filled form stands for.
import { labelOf } from '../label-of.js';
import {
  branchesOf,
  isNumeric,
  isRecord,
  limitsOf,
  valuesOf,
  type Fields,
  type Schema,
} from './json-schema.js';

type Input = 'choice' | 'integer' | 'number' | 'text' | 'numbers' | 'words' | 'json';

export type Field = Readonly<{
  /** Its key in a draft. */
  id: string;
  path: readonly string[];
  label: string;
  input: Input;
  schema: Schema;
  /** For a choice. An undefined one leaves the field out. */
  choices?: readonly unknown[];
  isRequired: boolean;
  /** What it holds until it is changed. */
  usual: string;
  /** What it stands for while it is empty. */
  blank?: unknown;
}>;

/** What has been typed or chosen, by the fields' ids. A choice is held as JSON. */
export type Draft = Record<string, string>;

export const choiceText = (value: unknown): string => JSON.stringify(value) ?? '';

function inputOf(schema: Schema): Input {
  if (isNumeric(schema)) return schema.type;
  if (schema.type === 'string') return 'text';
  const items = schema.type === 'array' ? (schema.prefixItems ?? [schema.items ?? {}]) : [{}];
  if (items.every(isNumeric)) return 'numbers';
  return items.every(({ type }) => type === 'string') ? 'words' : 'json';
}

function textOf(input: Input, value: unknown): string {
  if (input === 'choice' || input === 'json') return choiceText(value);
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function blankOf(input: Input, schema: Schema): unknown {
  if (input === 'text') return schema.minLength ? undefined : '';
  return input === 'numbers' || input === 'words' ? [] : undefined;
}

function fieldsAt(path: readonly string[], given: Schema, isRequired: boolean): Field[] {
  const branches = branchesOf(given);
  const others = branches.filter(({ type }) => type !== 'null');
  const isNullable = others.length < branches.length;
  const schema = { ...given, ...(others.length === 1 ? others[0] : { type: undefined }) };
  // An object that may be left out has to be typed whole, or its own required fields would be asked for.
  if (schema.properties && isRequired && !isNullable) return fieldsOf(schema, path);

  const values = valuesOf(given);
  const input = values ? 'choice' : inputOf(schema);
  const choices = values && (isRequired || 'default' in given ? values : [undefined, ...values]);
  const blank = isNullable ? null : blankOf(input, schema);
  return [
    {
      id: path.join('.'),
      path,
      label: schema.title ?? labelOf(path.join(' ')),
      input,
      schema: { ...schema, minimum: limitsOf(schema).min, maximum: limitsOf(schema).max },
      choices,
      isRequired: isRequired && blank === undefined,
      usual: textOf(input, 'default' in given ? given.default : choices?.[0]),
      blank: isRequired ? blank : undefined,
    },
  ];
}

export const fieldsOf = (
  { properties = {}, required = [] }: Schema,
  path: readonly string[] = [],
): Field[] =>
  Object.entries(properties).flatMap(([key, schema]) =>
    fieldsAt([...path, key], schema, required.includes(key)),
  );

export const textIn = (draft: Draft, { id, usual }: Field): string =>
  (Object.hasOwn(draft, id) ? draft[id] : undefined) ?? usual;

/** Throws an error whose message is for the person at the form. */
function valueOf({ input, label, blank }: Field, text: string): unknown {
  if (text.trim() === '') return blank;
  if (input === 'text') return text;
  if (input === 'integer' || input === 'number') return Number(text);
  if (input === 'words') return text.split(',').flatMap((word) => word.trim() || []);
  if (input === 'numbers') {
    const numbers = (text.match(/[^\s,]+/g) ?? []).map(Number);
    if (numbers.every(Number.isFinite)) return numbers;
    throw new Error(`${label} must be numbers, such as 1, 2.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${label} must be JSON.`);
  }
}

export const valueAt = (value: unknown, path: readonly string[]): unknown =>
  path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);

export function withValueAt(
  object: unknown,
  [key, ...rest]: readonly string[],
  value: unknown,
): unknown {
  if (key === undefined) return value;
  const fields = isRecord(object) ? object : {};
  return { ...fields, [key]: withValueAt(fields[key], rest, value) };
}

/** Throws where a field's text is not what it should be. */
export const objectOf = (fields: readonly Field[], draft: Draft): Fields =>
  fields.reduce<unknown>(
    (object, field) => withValueAt(object, field.path, valueOf(field, textIn(draft, field))),
    {},
  ) as Fields;

/** The fields that `object` has, as a form would hold them. */
export const draftOf = (fields: readonly Field[], object: unknown): Draft =>
  Object.fromEntries(
    fields.flatMap(({ id, path, input }) => {
      const value = valueAt(object, path);
      return value === undefined ? [] : [[id, textOf(input, value)]];
    }),
  );
