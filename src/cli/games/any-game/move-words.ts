// A move as words, such as `bid 3 4`, and back.
import type { Tagged } from '../../../domain/core/vocabulary.js';
import { isObject } from '../../../domain/core/json.js';
import { jsonIn, moveOf, usageOf, type MoveForm } from './move-forms.js';

const WORD = /(?:"(?:[^"\\]|\\.)*"|\S)+/g;

const isPlain = (value: unknown): boolean =>
  typeof value === 'string' ? /^[^\s",=[{]+$/.test(value) : !isObject(value);

function wordOf(value: unknown): string {
  const parts = isObject(value) ? Object.values(value) : [value];
  return parts.length > 0 && parts.every(isPlain)
    ? parts.map(String).join(',')
    : JSON.stringify(value);
}

const fits = (move: Tagged, { type, fields }: MoveForm): boolean =>
  type === move.type && fields.every(({ name, isRequired }) => !isRequired || name in move);

export class MoveWords {
  readonly #forms: readonly MoveForm[];

  constructor(forms: readonly MoveForm[]) {
    this.#forms = forms;
  }

  /** False for an entry of `you.legal` that names only a kind of move. */
  isWhole(move: Tagged): boolean {
    const forms = this.#formsOf(move.type);
    return forms.length === 0 || forms.some((form) => fits(move, form));
  }

  hasType(word: string): boolean {
    return this.#formsOf(word).length > 0;
  }

  /** How moves of this type are typed, or without one, all moves. */
  usages(type?: string): string[] {
    return (type === undefined ? this.#forms : this.#formsOf(type)).map(usageOf);
  }

  textOf(move: Tagged): string {
    const { type, ...rest } = move;
    const values = new Map<string, unknown>(Object.entries(rest));
    if (!this.isWhole(move)) {
      const terms = [...values].map(([name, value]) => `${name} ${wordOf(value)}`).join(', ');
      return `${this.usages(type).join(' or ')}${terms && ` (${terms})`}`;
    }
    const [form] = this.#forms
      .filter((other) => fits(move, other))
      .sort((a, b) => b.fields.length - a.fields.length);
    const words = [type];
    for (const { name } of form?.fields ?? []) {
      // After a field that is left out, only a name says which is meant.
      if (!values.has(name)) break;
      words.push(wordOf(values.get(name)));
      values.delete(name);
    }
    return [...words, ...[...values].map(([name, value]) => `${name}=${wordOf(value)}`)].join(' ');
  }

  /** Takes JSON, or words. Where the game has one type of move, its name may be left out. */
  read(line: string, legal: readonly Tagged[]): object | null {
    const json = jsonIn(line);
    if (isObject(json)) return json;
    const words = line.match(WORD) ?? [];
    const [first = '', ...rest] = words;
    const listed = legal.find(
      (move) => this.isWhole(move) && this.textOf(move) === words.join(' '),
    );
    if (listed !== undefined) return listed;
    const isTypeLeftOut = !this.hasType(first) && this.#forms.length === 1 && /^[^/{]/.test(line);
    const moves = isTypeLeftOut
      ? this.#forms.map((form) => moveOf(form, words))
      : this.#formsOf(first).map((form) => moveOf(form, rest));
    return moves.find((move) => move !== null) ?? null;
  }

  #formsOf(type: string): MoveForm[] {
    const exact = this.#forms.filter((form) => form.type === type);
    return exact.length > 0
      ? exact
      : this.#forms.filter((form) => form.type.toLowerCase() === type.toLowerCase());
  }
}
