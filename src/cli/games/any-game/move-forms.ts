// The kinds of move that a game's JSON Schema describes, and how their words are read.
import { isObject } from '../../../domain/core/json.js';

type Schema = Readonly<Record<string, unknown>>;

type Field = Readonly<{ name: string; schema: Schema; isRequired: boolean }>;

/** A `type` of move, and its other fields in the order that they are typed. */
export type MoveForm = Readonly<{ type: string; fields: readonly Field[] }>;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function variantsOf(schema: unknown): Schema[] {
  if (!isObject(schema)) return [];
  const variants = listOf(schema.oneOf ?? schema.anyOf);
  return variants.length === 0 ? [schema] : variants.flatMap(variantsOf);
}

const choicesOf = (schema: Schema): unknown[] =>
  variantsOf(schema).flatMap((variant) =>
    'const' in variant ? [variant.const] : listOf(variant.enum),
  );

const variantOf = (schema: Schema, type: string): Schema | undefined =>
  variantsOf(schema).find((variant) => [variant.type].flat().includes(type));

const fieldsOf = ({ properties, required }: Schema): Field[] =>
  Object.entries(isObject(properties) ? properties : {}).map(([name, schema]) => ({
    name,
    schema: isObject(schema) ? schema : {},
    isRequired: listOf(required).includes(name),
  }));

export const formsOf = (moveSchema: unknown): MoveForm[] =>
  variantsOf(moveSchema).flatMap((variant) => {
    const all = fieldsOf(variant);
    const fields = all.filter(({ name }) => name !== 'type');
    const types = choicesOf(all.find(({ name }) => name === 'type')?.schema ?? {});
    return types.map((type) => ({ type: String(type), fields }));
  });

function placeholderOf({ name, schema }: Field): string {
  const parts = fieldsOf(variantOf(schema, 'object') ?? {});
  if (parts.length > 0) return parts.map((part) => part.name.toUpperCase()).join(',');
  return `${name.toUpperCase()}${variantOf(schema, 'array') ? ',...' : ''}`;
}

/** Such as `bid COUNT FACE`. */
export const usageOf = ({ type, fields }: MoveForm): string =>
  [
    type,
    ...fields.map((field) =>
      field.isRequired ? placeholderOf(field) : `[${placeholderOf(field)}]`,
    ),
  ].join(' ');

/** Undefined for what is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A word that fits nothing is sent as text, and the server says what is wrong with it. */
function valueOf(word: string, schema: Schema): unknown {
  const json = jsonIn(word);
  if (json !== undefined && /^["[{]/.test(word)) return json;
  const choices = choicesOf(schema);
  const choice = choices.includes(word)
    ? word
    : choices.find((known) => String(known).toLowerCase() === word.toLowerCase());
  if (choice !== undefined) return choice;
  if (json === null && variantOf(schema, 'null')) return null;
  const parts = word.split(',');
  const list = variantOf(schema, 'array');
  if (list !== undefined)
    return parts.map((part, index) => {
      const item = listOf(list.prefixItems)[index] ?? list.items;
      return valueOf(part, isObject(item) ? item : {});
    });
  const fields = fieldsOf(variantOf(schema, 'object') ?? {});
  if (fields.length === parts.length)
    return Object.fromEntries(
      fields.map((field, index) => [field.name, valueOf(parts[index] ?? '', field.schema)]),
    );
  return variantOf(schema, 'string') ? word : (json ?? word);
}

/** Null where there are too few or too many words for this form. Any word may be `name=value`. */
export function moveOf({ type, fields }: MoveForm, words: readonly string[]): object | null {
  const given = new Map<Field, string>();
  const unnamed: string[] = [];
  for (const word of words) {
    const field = fields.find(({ name }) => word.startsWith(`${name}=`));
    if (field === undefined) unnamed.push(word);
    else given.set(field, word.slice(field.name.length + 1));
  }
  const open = fields.filter((field) => !given.has(field));
  for (const field of open) {
    // A last field that is a list or a text takes all that is left.
    const joint = variantOf(field.schema, 'array') ? ',' : variantOf(field.schema, 'string') && ' ';
    const taken = unnamed.splice(0, joint && field === open.at(-1) ? unnamed.length : 1);
    if (taken.length > 0) given.set(field, taken.join(joint));
    else if (field.isRequired) return null;
  }
  if (unnamed.length > 0) return null;
  const values = [...given].map(
    ([{ name, schema }, word]) => [name, valueOf(word, schema)] as const,
  );
  return { type, ...Object.fromEntries(values) };
}
