import type { GameType } from '../../client/index.js';
import { anonymous } from './session.js';

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

let known: GameType[] | undefined;

export const gameTypes = async (): Promise<GameType[]> =>
  (known ??= await collect(anonymous.gameTypes()));

export async function gameType(type: string): Promise<GameType> {
  const found = (await gameTypes()).find((other) => other.type === type);
  if (found === undefined) throw new Error(`This server has no game called ${type}.`);
  return found;
}
