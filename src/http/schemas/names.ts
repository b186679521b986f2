// The names of schemas in OpenAPI. zod keeps ids for the whole process, where two servers with
// different games, or the app that Parlour is mounted in, would overwrite each other's.
import { z } from 'zod';
import { DefinitionError } from '../../domain/games/own/faults.js';

type Meta = z.core.GlobalMeta;

const pascalCase = (type: string): string =>
  type.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());

export class SchemaNames {
  readonly registry: z.core.$ZodRegistry<Meta> = z.registry<Meta>();
  /** The game types that names were made from. */
  readonly #types = new Map<string, string>();

  /** It starts with the names of `base`. */
  constructor(base?: SchemaNames) {
    // Descriptions stay where `describe` puts them. That map is by schema, so nothing can clash.
    this.registry._map = z.globalRegistry._map;
    this.registry._idmap = new Map(base?.registry._idmap);
  }

  /** A copy of `schema` that is called `id`. */
  add<Schema extends z.ZodType>(id: string, schema: Schema, meta: Meta = {}): Schema {
    const type = this.#types.get(id);
    if (type !== undefined && this.registry._idmap.has(id))
      throw new DefinitionError(type, `OpenAPI has another schema with the name ${id}`);
    const copy = schema.clone();
    this.registry.add(copy, { ...meta, id });
    return copy;
  }

  /** The same, for a name that is `pattern` with a game type in place of the `*`. */
  addFor<Schema extends z.ZodType>(type: string, pattern: string, schema: Schema): Schema {
    const id = pattern.replace('*', pascalCase(type));
    this.#types.set(id, type);
    return this.add(id, schema);
  }
}

/** Those that every server has. */
export const COMMON_NAMES: SchemaNames = new SchemaNames();

/** For `schema.apply`. */
export const named =
  (id: string) =>
  <Schema extends z.ZodType>(schema: Schema): Schema =>
    COMMON_NAMES.add(id, schema);

/** Where OpenAPI has a named schema: as it is answered, or as it is sent. */
export const refTo = (schema: z.ZodType, suffix: '' | 'Input' = ''): string =>
  `#/components/schemas/${schema.meta()?.id}${suffix}`;
