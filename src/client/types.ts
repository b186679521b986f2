import type { components, operations } from './schema.js';

type Schemas = components['schemas'];

export type Game = Schemas['Game'];
export type GameWithToken = Schemas['GameWithToken'];
export type NewGame = Schemas['NewGameInput'];
export type Entry = Schemas['Entry'];
export type Round = Schemas['Round'];
export type GameType = Schemas['GameType'];
export type Player = Schemas['Player'];
export type Stats = Schemas['Stats'];
export type HeadToHead = Schemas['HeadToHead'];
export type LeaderboardRow = Schemas['LeaderboardRow'];
export type Health = Schemas['Health'];
export type Problem = Schemas['Problem'];

export type QueryOf<Name extends keyof operations> = NonNullable<
  operations[Name]['parameters']['query']
>;

export type BodyOf<Name extends keyof operations> =
  NonNullable<operations[Name]['requestBody']> extends {
    content: { 'application/json': infer Body };
  }
    ? Body
    : never;

/** A game to act on: its id, or its id and a token, as a create gives them. */
export type GameRef = string | Readonly<{ id: string; token?: string }>;
