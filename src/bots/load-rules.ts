// How a thread comes by a game's rules, which cannot be sent to it.
import { pathToFileURL } from 'node:url';
import type { GameType } from '../domain/core/define-game.js';
import { isObject } from '../domain/core/json.js';
import type { Rules } from '../domain/core/rules.js';
import { rulesOf } from '../domain/games/built-in.js';
import { ownRules } from '../domain/games/own/own-rules.js';
import type { GameSource } from './tasks.js';

const loaded = new Map<string, Rules>();

async function importRules(type: string, module: string): Promise<Rules> {
  const url = module.startsWith('file:') ? module : pathToFileURL(module).href;
  const exported = Object.values((await import(url)) as object).flat() as unknown[];
  const game = exported.find((value) => isObject(value) && value.type === type);
  if (game === undefined) throw new Error(`It exports no game of the type "${type}".`);
  return ownRules(game as GameType, module);
}

export async function loadRules({ type, module }: GameSource): Promise<Rules> {
  if (module === undefined) return rulesOf(type);
  const rules = loaded.get(type) ?? (await importRules(type, module));
  loaded.set(type, rules);
  return rules;
}
