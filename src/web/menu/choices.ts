// What the menu offers for a game type, read from the server's description of it.
import type { Game, GameType } from '../../client/index.js';
import { hasGuests } from '../api/access.js';
import { isBuiltIn } from '../games/registry.js';
import { fieldsOf, type Field } from '../schema-form/fields.js';

export type Company = 'computer' | 'screen' | 'online' | 'seats';

export type Choice<Value> = Readonly<{ value: Value; text: string }>;

const ALL_COMPANIES: readonly Choice<Company>[] = [
  { value: 'computer', text: 'The computer' },
  { value: 'screen', text: 'Friends at this screen' },
  { value: 'online', text: 'Friends online' },
  { value: 'seats', text: 'Seat by seat' },
];

export const COMPANIES: readonly Choice<Company>[] = ALL_COMPANIES.filter(
  ({ value }) => hasGuests || value !== 'screen',
);

/** Empty where there is no choice. A built-in game without hints has no engine, so its levels play alike. */
export const levelsOf = ({ type, botLevels, hasHints }: GameType): readonly string[] =>
  (hasHints || !isBuiltIn(type)) && botLevels.length > 1 ? botLevels : [];

export const usualLevelOf = (described: GameType): string =>
  levelsOf(described).includes('medium') ? 'medium' : (described.botLevels[0] ?? 'easy');

const ELO_STEP = 150;

/** Empty for a type whose `expert` has only one strength. */
export function strengthsOf({ eloRange }: GameType): Choice<number | undefined>[] {
  if (eloRange === undefined) return [];
  const length = Math.floor((eloRange.max - eloRange.min) / ELO_STEP) + 1;
  const elos = Array.from({ length }, (_, step) => eloRange.min + step * ELO_STEP);
  return [
    { value: undefined, text: 'Full strength' },
    ...elos.map((value) => ({ value, text: `Elo ${value}` })),
  ];
}

const NUMBER_LABELS: Readonly<Record<string, string>> = {
  target: 'First to',
  smallBlind: 'Small blind',
  bigBlind: 'Big blind',
  minBet: 'Smallest bet',
  maxBet: 'Largest bet',
  buyIn: 'Buy-in',
  hands: 'Hands',
};

type NumberOption = Readonly<{ name: string; label: string; usual: number | '' }>;

type Properties = Record<string, { default?: unknown }>;

/** Only a built-in game's options are known by name: an author's `dice` may be a number of them. */
const propertiesOf = ({ type, optionsSchema }: GameType): Properties =>
  ((isBuiltIn(type) && optionsSchema.properties) || {}) as Properties;

/** The options of a game of one's own, but for lists and objects, which keep their defaults. */
export const ownOptionsOf = ({ type, optionsSchema }: GameType): Field[] =>
  isBuiltIn(type)
    ? []
    : fieldsOf(optionsSchema).filter(({ input }) =>
        ['choice', 'integer', 'number', 'text'].includes(input),
      );

export const numberOptionsOf = (described: GameType): NumberOption[] =>
  Object.entries(NUMBER_LABELS).flatMap(([name, label]) => {
    const property = propertiesOf(described)[name];
    if (property === undefined) return [];
    return [{ name, label, usual: typeof property.default === 'number' ? property.default : '' }];
  });

export const takesOption = (described: GameType, name: string): boolean =>
  name in propertiesOf(described);

/** What every game that is started here asks for: no hand is dealt behind one that is still shown. */
export const pageOptionsOf = (described: GameType): object =>
  takesOption(described, 'deal') ? { deal: 'when-ready' } : {};

type ClockChoice = Choice<Game['clock']>;

export const RATED_CLOCK: Game['clock'] = { moveSeconds: 60 };

const MOVE_CLOCKS: readonly ClockChoice[] = [
  { value: undefined, text: 'No clock' },
  { value: { moveSeconds: 15 }, text: '15 seconds a move' },
  { value: RATED_CLOCK, text: '1 minute a move' },
  { value: { moveSeconds: 300 }, text: '5 minutes a move' },
  { value: { moveSeconds: 86_400 }, text: 'A day a move' },
];

const BANKS: readonly ClockChoice[] = [
  { value: { initialSeconds: 180, incrementSeconds: 2 }, text: '3 minutes, plus 2 seconds a move' },
  {
    value: { initialSeconds: 600, incrementSeconds: 5 },
    text: '10 minutes, plus 5 seconds a move',
  },
  { value: { initialSeconds: 1_800, incrementSeconds: 0 }, text: '30 minutes each' },
];

export const clocksOf = ({ takesTimeBank }: GameType): readonly ClockChoice[] =>
  takesTimeBank ? [...MOVE_CLOCKS, ...BANKS] : MOVE_CLOCKS;
