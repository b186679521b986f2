// `curl -d players=John` sends a form. It is refused, with the JSON that says the same.
import type { RouteDocs } from './openapi/route-docs.js';

type Fields = Readonly<Record<string, unknown>>;

const FORM = /^[\w.%[\]-]+=/;
const MULTIPART = /^--.+\r\ncontent-disposition: *form-data/i;
const SECRET = /password|token|secret|key/i;

/** A refusal stays short, so a longer form is shown the route's example. */
const MAX_FORM_LENGTH = 300;

function literalOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * A form has only text, so `model`, the field in one of the route's examples, gives its type.
 * Undefined where text cannot stand for that type.
 */
function valueOf(text: string, model: unknown): unknown {
  if (typeof model === 'string') return text;
  const literal = literalOf(text);
  if (typeof literal === 'object') return literal;
  if (Array.isArray(model) && typeof model[0] === 'string') return text.split(/, */);
  return typeof model === 'object' ? undefined : literal;
}

/** Undefined unless every field can be put into JSON. */
function fieldsOf(form: string, examples: readonly Fields[]): Fields | undefined {
  if (form.length > MAX_FORM_LENGTH) return undefined;
  const texts = new Map<string, string[]>();
  for (const [key, text] of new URLSearchParams(form)) {
    const name = key.replace(/\[\d*]$/, '');
    if (!/^\w+$/.test(name)) return undefined;
    texts.set(name, [...(texts.get(name) ?? []), text]);
  }
  const fields = [...texts].map(([name, values]) => {
    const model = examples.find((example) => Object.hasOwn(example, name))?.[name];
    return [name, SECRET.test(name) ? '…' : valueOf(values.join(), model)] as const;
  });
  return fields.every(([, value]) => value !== undefined) ? Object.fromEntries(fields) : undefined;
}

/** Undefined unless `body` is a form. */
export function adviceOnForm(body: string, docs: RouteDocs | undefined): string | undefined {
  if (!FORM.test(body) && !MULTIPART.test(body)) return undefined;
  const examples = Object.values(docs?.bodyExamples ?? {}) as Fields[];
  const fields = fieldsOf(body.trim(), examples);
  return fields === undefined
    ? `The body is a form. Send JSON such as ${JSON.stringify(examples[0] ?? {})} instead.`
    : `The body is a form, not JSON. Send ${JSON.stringify(fields)} instead.`;
}
