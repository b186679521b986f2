// The names of schemas in OpenAPI. zod keeps ids for the whole process, where two servers with
// different games, or the app that Parlour is mounted in, would overwrite each other's.
import { z } from 'zod';

type Meta = z.core.GlobalMeta;

export class SchemaNames {
  readonly registry: z.core.$ZodRegistry<Meta> = z.registry<Meta>();

  /** It starts with the names of `base`. */
  constructor(base?: SchemaNames) {
    // Descriptions stay where `describe` puts them. That map is by schema, so nothing can clash.
    this.registry._map = z.globalRegistry._map;
    this.registry._idmap = new Map(base?.registry._idmap);
  }

  has(id: string): boolean {
    return this.registry._idmap.has(id);
  }

  /** A copy of `schema` that is called `id`. */
  add<Schema extends z.ZodType>(id: string, schema: Schema, meta: Meta = {}): Schema {
    const copy = schema.clone();
    this.registry.add(copy, { ...meta, id });
    return copy;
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
