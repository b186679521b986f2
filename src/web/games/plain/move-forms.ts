// Which moves are buttons and which a form, and what such a form asks.
import { labelOf } from '../../label-of.js';
import {
  choiceText,
  fieldsOf,
  objectOf,
  type Draft,
  type Field,
} from '../../schema-form/fields.js';
import { isWhole, type AnyMove, type MoveKind } from './move-kinds.js';
import type { Offer } from './target-grid.js';

/** With `listed`, it chooses among those. Without, it takes whatever the kind's schema allows. */
export type MoveForm = Readonly<{ kind: MoveKind; listed?: readonly AnyMove[] }>;

export type MoveChoices = Readonly<{ buttons: readonly AnyMove[]; forms: readonly MoveForm[] }>;

/** `move` throws where a field's text is not what it should be. */
type FilledForm = Readonly<{ fields: readonly Field[]; draft: Draft; move: () => AnyMove }>;

const MOST_BUTTONS = 6;

export function choicesOf(offers: readonly Offer[]): MoveChoices {
  const whole = offers.filter(({ move, kind }) => isWhole(move, kind));
  const open = new Set(
    offers.filter(({ move, kind }) => !isWhole(move, kind)).map(({ kind }) => kind),
  );
  const groups = [...new Set(whole.map(({ kind }) => kind))]
    .filter((kind) => !open.has(kind))
    .map((kind) => ({
      kind,
      listed: whole.filter((one) => one.kind === kind).map(({ move }) => move),
    }));

  const all = groups.flatMap(({ listed }) => listed);
  const lone = groups.flatMap(({ listed }) => (listed.length === 1 ? listed : []));
  const buttons = [all, lone].find(({ length }) => length <= MOST_BUTTONS) ?? [];
  const many = groups.filter(({ listed }) => !listed.every((move) => buttons.includes(move)));
  return { buttons, forms: [...many, ...[...open].map((kind) => ({ kind }))] };
}

/** Each field offers only what is legal after the fields before it, so any choice is a legal move. */
function narrowed(
  { type, schema }: MoveKind,
  listed: readonly AnyMove[],
  wanted: Draft,
): FilledForm {
  const keys = new Set(listed.flatMap((move) => Object.keys(move)).filter((key) => key !== 'type'));
  const fields: Field[] = [];
  const draft: Draft = {};
  let left = listed;
  for (const key of keys) {
    const choices = new Map(left.map((move) => [choiceText(move[key]), move[key]]));
    const [usual = ''] = choices.keys();
    const chosen = [...choices.keys()].find((text) => text === wanted[key]) ?? usual;
    const own = schema.properties?.[key] ?? {};
    fields.push({
      id: key,
      path: [key],
      label: own.title ?? labelOf(key),
      input: 'choice',
      schema: own,
      choices: [...choices.values()],
      isRequired: true,
      usual,
    });
    draft[key] = chosen;
    left = left.filter((move) => choiceText(move[key]) === chosen);
  }
  return { fields, draft, move: () => left[0] ?? { type } };
}

export function filled({ kind, listed }: MoveForm, draft: Draft): FilledForm {
  if (listed) return narrowed(kind, listed, draft);
  const fields = fieldsOf(kind.schema);
  return { fields, draft, move: () => ({ type: kind.type, ...objectOf(fields, draft) }) };
}
