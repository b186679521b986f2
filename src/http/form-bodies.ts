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

/** A form has only text, so `model`, the field in one of the route's examples, gives its type. */
function valueOf(texts: readonly string[], model: unknown): unknown {
  const text = texts.join();
  if (typeof model === 'string') return text;
  const literal = literalOf(text);
  if (typeof literal === 'object') return literal;
  if (Array.isArray(model) && typeof model[0] === 'string') return text.split(/, */);
  return typeof model === 'object' ? model : literal;
}

function fieldsOf(form: string, examples: readonly Fields[]): Fields {
  const texts = new Map<string, string[]>();
  for (const [key, text] of new URLSearchParams(form)) {
    const name = key.replace(/[.[].*/s, '');
    texts.set(name, [...(texts.get(name) ?? []), text]);
  }
  return Object.fromEntries(
    [...texts].map(([name, values]) => {
      const model = examples.find((example) => Object.hasOwn(example, name))?.[name];
      return [name, SECRET.test(name) ? '…' : valueOf(values, model)];
    }),
  );
}

/** Undefined unless `body` is a form. */
export function adviceOnForm(body: string, docs: RouteDocs | undefined): string | undefined {
  if (!FORM.test(body) && !MULTIPART.test(body)) return undefined;
  const examples = Object.values(docs?.bodyExamples ?? {}) as Fields[];
  const canTranslate = FORM.test(body) && body.length <= MAX_FORM_LENGTH;
  const fields = canTranslate ? fieldsOf(body.trim(), examples) : (examples[0] ?? {});
  return `The body is a form, not JSON. Send ${JSON.stringify(fields)} instead.`;
}
