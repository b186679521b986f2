// The schemas that depend on which game types a server has.
import type { z } from 'zod';
import type { Catalog } from '../../domain/core/catalog.js';
import { adviceSchemas, type AdviceSchemas } from './advice.js';
import { gameSchemas, type GameSchemas } from './game.js';
import { importedSchema } from './imports.js';
import { COMMON_NAMES, SchemaNames } from './names.js';
import { newPlayerOf, orderSchemas, type OrderSchemas } from './new-game.js';
// Only OpenAPI uses it, which is loaded later, after the common names have been copied.
import './problem.js';
import { newTournamentSchema, type NewTournamentSchema } from './tournament-requests.js';
import { moveField, typeSchemas } from './per-type.js';

type CatalogSchemas = AdviceSchemas &
  GameSchemas &
  OrderSchemas &
  Readonly<{
    names: SchemaNames;
    moveField: z.ZodUnknown;
    imported: z.ZodType;
    newTournament: NewTournamentSchema;
  }>;

const built = new WeakMap<Catalog, CatalogSchemas>();

function build(catalog: Catalog): CatalogSchemas {
  const names = new SchemaNames(COMMON_NAMES);
  const types = catalog.types.map((rules) => typeSchemas(names, rules));
  const newPlayer = names.add('NewPlayer', newPlayerOf(types));
  const games = gameSchemas(names, types);
  return {
    ...games,
    ...orderSchemas(names, types, newPlayer),
    ...adviceSchemas(names, types),
    names,
    moveField: moveField(types),
    imported: importedSchema(names, games.game),
    newTournament: newTournamentSchema(names, types, newPlayer),
  };
}

/** The same ones each time, because OpenAPI knows a named schema by its identity. */
export function schemasOf(catalog: Catalog): CatalogSchemas {
  const schemas = built.get(catalog) ?? build(catalog);
  built.set(catalog, schemas);
  return schemas;
}
