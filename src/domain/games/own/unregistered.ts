// Stands in for rules that this server does not have. Everybody sees what a spectator saw.
import { z } from 'zod';
import type { Rules, Tagged } from '../../core/rules.js';
import {
  HIDDEN_MOVE,
  withNames,
  type StoredEvent,
  type StoredMove,
  type StoredState,
} from './stored.js';
import { EVENTS_COLUMN } from './wording.js';

// Partial, because a later Parlour's built-in game is stored without them, and then nothing is shown.
type State = Partial<StoredState>;
type Move = Tagged & Partial<StoredMove>;
type Event = Tagged & Partial<StoredEvent>;

const tagged = z.looseObject({ type: z.string() });

// Beside the events that are shown, not in them, so that they look as they always did.
const lines = new WeakMap<Tagged, string>();

function spectatedEvent({ spectated, line }: Event): Tagged | null {
  if (spectated && line) lines.set(spectated, line);
  return spectated ?? null;
}

export function unregisteredRules(type: string): Rules<unknown, State, Move, Event> {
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
    schemas: { options: z.unknown(), move: tagged, event: tagged, view: z.unknown() },
    notation: {
      lines(event, names) {
        const line = lines.get(event);
        return line === undefined ? [] : [withNames(line, names)];
      },
      ...EVENTS_COLUMN,
    },
    isPractice: cannotPlay,
    setup: cannotPlay,
    apply: cannotPlay,
    leave: cannotPlay,
    timeOut: cannotPlay,
    status: ({ turn }) => turn ?? { toAct: [] },
    hasLeft: ({ left, spectated }, seat) => spectated !== undefined && !!left?.includes(seat),
    legalMoves: () => [],
    view: ({ spectated }) => spectated ?? {},
    viewOptions: (options) => options,
    viewMove: ({ spectated }) => spectated ?? HIDDEN_MOVE,
    viewEvent: spectatedEvent,
  };
}
