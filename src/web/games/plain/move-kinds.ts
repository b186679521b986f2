// The kinds of move that a game's schema allows.
import { branchesOf, valuesOf, type Fields, type Schema } from '../../schema-form/json-schema.js';
import { addressesOf, type CellAddress } from './cells.js';

export type AnyMove = Fields & Readonly<{ type: string }>;

export type MoveKind = Readonly<{
  type: string;
  /** Of its other fields. */
  schema: Schema;
  addresses: readonly CellAddress[];
}>;

export const kindsOf = (moveSchema: Schema): MoveKind[] =>
  branchesOf(moveSchema).flatMap(({ properties: { type = {}, ...properties } = {}, required }) => {
    const schema = { properties, required: required?.filter((key) => key !== 'type') };
    return (valuesOf(type) ?? [])
      .filter((name) => typeof name === 'string')
      .map((name) => ({ type: name, schema, addresses: addressesOf(schema) }));
  });

/** False for a mere kind of move, such as `{ type: 'guess' }`, whose fields are the player's to fill. */
export const isWhole = (move: AnyMove, { schema }: MoveKind): boolean =>
  (schema.required ?? []).every((key) => key in move);

/** Several members of a union may have one `type`. A schema may also leave the type open. */
export function kindOf(move: AnyMove, kinds: readonly MoveKind[]): MoveKind | undefined {
  const named = kinds.filter(({ type }) => type === move.type);
  const hasItsFields = ({ schema }: MoveKind): boolean =>
    Object.keys(move).every((key) => key === 'type' || key in (schema.properties ?? {}));
  return named.find((kind) => hasItsFields(kind) && isWhole(move, kind)) ?? named[0];
}
