// Widens the generated types, which know only the built-in games, by those that a program declares.
import type { components } from './schema.js';

type Schemas = components['schemas'];

/**
 * The game types of one's own, by name. Each may give its `options`, `state`, `move` and `event`.
 *
 * ```ts
 * declare module 'parlour/client' {
 *   interface OwnGames {
 *     pig: { state: { scores: number[] }; move: { type: 'roll' | 'hold' } };
 *   }
 * }
 * ```
 */
export interface OwnGames {}

export type OwnType = keyof OwnGames;

export type Fields = Record<string, unknown>;
export type Tagged = { type: string } & Fields;
type Undeclared = { options: Fields; state: Fields; move: Tagged; event: Tagged };

type PartOf<Type extends OwnType, Part extends keyof Undeclared> =
  OwnGames[Type] extends Record<Part, infer Declared> ? Declared : Undeclared[Part];

type OwnMove = { [Type in OwnType]: PartOf<Type, 'move'> }[OwnType];
export type OwnEvent = { [Type in OwnType]: PartOf<Type, 'event'> }[OwnType];

// Apart from these fields all games are alike, so any built-in one serves as the pattern.
type Pattern = Schemas['TicTacToeGame'];

/** A game as the API shows it, of a type that the generated schema does not know. */
export type GameWith<Type, Options, View, Move> = Omit<
  Pattern,
  'type' | 'options' | 'state' | 'you'
> & {
  type: Type;
  options: Options;
  state: View;
  you: (Omit<NonNullable<Pattern['you']>, 'legal'> & { legal: Move[] }) | null;
};

export type OwnGame = {
  [Type in OwnType]: GameWith<
    Type,
    PartOf<Type, 'options'>,
    PartOf<Type, 'state'>,
    PartOf<Type, 'move'>
  >;
}[OwnType];

type WithOwnBots<Order> = {
  [Key in keyof Order]: Key extends 'players' | 'entrants'
    ? (Schemas['NewPlayerInput'] | { bot: string })[]
    : Order[Key];
};

/** A request like `Order`, for each type of one's own. */
export type OwnOrder<Order> = {
  [Type in OwnType]: WithOwnBots<Omit<Order, 'type' | 'options'>> & {
    type: Type;
    options?: Partial<PartOf<Type, 'options'>>;
  };
}[OwnType];

type More = { type: OwnType; move: OwnMove };

/** `Shape`, whose `type` or `move` may also be one's own. */
export type Widened<Shape> = {
  [Key in keyof Shape]: Key extends keyof More ? Shape[Key] | More[Key] : Shape[Key];
};
