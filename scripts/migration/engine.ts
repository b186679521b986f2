// Prisma's WebAssembly engine does the comparing, because its native one has to be downloaded.
import { readFileSync } from 'node:fs';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg';

const glue = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
const binary = readFileSync(new URL('schema_engine_bg.wasm', glue));
const { instance } = await WebAssembly.instantiate(binary, { './schema_engine_bg.js': engine });
engine.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

const PATH = 'schema.prisma';

export const filesOf = (content: string) => [{ path: PATH, content }];

/** The SQL that leads from `from` to `schema`, or null where they are alike. */
export async function sqlBetween(adapter, from, schema: string): Promise<string | null> {
  const differ = await engine.SchemaEngine.new(
    { datamodels: [[PATH, schema]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { exitCode, stdout } = await differ.diff({
    from,
    to: { tag: 'schemaDatamodel', files: filesOf(schema) },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
