import { shallowRef, type ShallowRef } from 'vue';
import type { GameType } from '../../client/index.js';
import { anonymous } from './session.js';

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Undefined until `gameTypes` has been called and answered. */
export const knownTypes: ShallowRef<GameType[] | undefined> = shallowRef();

let asked: Promise<GameType[]> | undefined;

export const gameTypes = (): Promise<GameType[]> =>
  (asked ??= collect(anonymous.gameTypes()).then(
    (types) => (knownTypes.value = types),
    (error: unknown) => {
      asked = undefined;
      throw error;
    },
  ));

export const findGameType = async (type: string): Promise<GameType | null> =>
  (await gameTypes()).find((other) => other.type === type) ?? null;

const unregistered = (type: string): GameType => ({
  type,
  title: type,
  seats: { min: 0, max: 0 },
  rules: 'This server does not have the rules of this game, so it can be read but not played.',
  hasRatings: false,
  takesTimeBank: false,
  takesClock: false,
  takesWallet: false,
  takesTakebacks: false,
  botLevels: [],
  hasHints: false,
  hasReview: false,
  exportFormats: ['text', 'csv'],
  optionsSchema: {},
  moveSchema: {},
});

/** The type of a stored game, which the server may no longer have. */
export const gameType = async (type: string): Promise<GameType> =>
  (await findGameType(type)) ?? unregistered(type);
