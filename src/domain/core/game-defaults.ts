// What a game does about each member that its definition leaves out.
import type { GameType } from './define-game.js';
import { isSameJson } from './json.js';
import type { Tagged } from './vocabulary.js';

type Defaulted =
  'refusal' | 'isPractice' | 'view' | 'viewEvent' | 'viewMove' | 'viewOptions' | 'describe' | 'csv';

export type Defaults = Required<Pick<GameType, Defaulted>> & Pick<GameType, 'timeoutMove'>;

export type CompleteGame = GameType & Defaults;

export const HIDDEN_MOVE: Tagged = { type: 'hidden' };

const NOT_OFFERED = {
  reason: 'not-offered',
  detail: 'This move cannot be made now. Send one of those in you.legal.',
};

export const hidesState = (game: GameType): boolean =>
  game.hasPerfectInformation !== true && game.view !== undefined;

/** Events and moves can be secret although the state is not. */
export const hasSecrets = (game: GameType): boolean =>
  game.hasPerfectInformation !== true && (game.view !== undefined || game.viewEvent !== undefined);

/** "John: rolled (die 4)" */
function plainLine({ type, ...fields }: Tagged, names: readonly string[]): string {
  const { seat, ...others }: Record<string, unknown> = fields;
  const name = typeof seat === 'number' ? names[seat] : undefined;
  const details = Object.entries(name === undefined ? fields : others)
    .map(([key, value]) => `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(', ');
  return `${name === undefined ? '' : `${name}: `}${type}${details && ` (${details})`}`;
}

export const EVENTS_COLUMN: Defaults['csv'] = {
  columns: ['events'],
  cells: (events) => [JSON.stringify(events)],
};

/** Defaults that build on other members ask `asked`, which may be the game's guards. */
export const defaultsFor = (
  game: GameType,
  asked: Pick<GameType, 'legalMoves' | 'viewOptions'> = game,
): Defaults => ({
  refusal: (state, move, seat) =>
    asked.legalMoves(state, seat).some((legal) => isSameJson(legal, move)) ? null : NOT_OFFERED,
  // Whoever set a secret option knows it.
  isPractice: (options) => !isSameJson(asked.viewOptions?.(options, null) ?? options, options),
  view: (state) => state,
  viewEvent: (event) => event,
  viewMove: (move, mover, viewer) => (viewer !== mover && hasSecrets(game) ? null : move),
  viewOptions: (options) => options,
  describe: plainLine,
  csv: EVENTS_COLUMN,
  timeoutMove: game.takesTimeBank ? () => null : undefined,
});

/** Without those that are only kinds of move, which `schemas.shownMove` allows in a list. */
export const wholeMovesIn = (
  { schemas }: Readonly<{ schemas: Pick<GameType['schemas'], 'move' | 'shownMove'> }>,
  listed: readonly Tagged[],
): readonly Tagged[] =>
  schemas.shownMove === undefined
    ? listed
    : listed.flatMap((move) => schemas.move.safeParse(move).data ?? []);
