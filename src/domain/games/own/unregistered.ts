// Stands in for rules that this server does not have. Everybody sees what a spectator saw.
import { z } from 'zod';
import { EVENTS_COLUMN, HIDDEN_MOVE } from '../../core/game-defaults.js';
import type { Rules, Tagged } from '../../core/rules.js';
import { anyTagged } from './answers.js';
import {
  spectatedEvent,
  spectatedLines,
  type StoredEvent,
  type StoredMove,
  type StoredState,
} from './stored.js';

// Partial, because a later Parlour's built-in game is stored without them, and then nothing is shown.
type State = Partial<StoredState>;
type Move = Tagged & Partial<StoredMove>;
type Event = Tagged & Partial<StoredEvent>;

/** Without a state that says what a spectator saw, any option might be a secret. */
const spectatedOptionsIn = ({ spectated, spectatedOptions }: State, options: unknown): unknown =>
  spectatedOptions ?? (spectated === undefined ? {} : options);

/** `state` is that of the game to be shown, if there is one. */
export function unregisteredRules(
  type: string,
  state: unknown = {},
): Rules<unknown, State, Move, Event> {
  const cannotPlay = (): never => {
    throw new Error(`No rules are registered for this game of ${type}.`);
  };
  return {
    type,
    title: type,
    description: '',
    seats: { min: 0, max: 0 },
    isPureLuck: false,
    takesTimeBank: false,
    schemas: { options: z.unknown(), move: anyTagged, event: anyTagged, view: z.unknown() },
    botLevels: [],
    describe: (event, names) => spectatedLines(event, names) ?? [],
    csv: EVENTS_COLUMN,
    isPractice: cannotPlay,
    setup: cannotPlay,
    apply: cannotPlay,
    leave: cannotPlay,
    timeOut: cannotPlay,
    status: ({ turn }) => turn ?? { toAct: [] },
    hasLeft: ({ left, spectated }, seat) => spectated !== undefined && !!left?.includes(seat),
    legalMoves: () => [],
    view: ({ spectated }) => spectated ?? {},
    viewOptions: (options) => spectatedOptionsIn(state as State, options),
    viewMove: ({ spectated }) => spectated ?? HIDDEN_MOVE,
    viewEvent: spectatedEvent,
  };
}
