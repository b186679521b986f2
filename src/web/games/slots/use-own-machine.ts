import { shallowRef, type ShallowRef } from 'vue';
import { ParlourError, type Game, type GameRef } from '../../../client/index.js';
import { hasGuests } from '../../api/access.js';
import { anonymous, client } from '../../api/session.js';
import { useAction, type Action } from '../../composables/use-action.js';
import type { GameOf } from '../board.js';

type OwnMachine = Action &
  Readonly<{
    game: ShallowRef<GameOf<'slots'> | null>;
    /** Sits down at a machine, unless this page has one already. */
    open: () => Promise<boolean>;
    spin: (amount: number) => Promise<boolean>;
  }>;

const GONE: readonly string[] = ['game-over', 'not-found'];

// One for the page, so that the chips are still there when the machine is opened again.
const action = useAction();
const game = shallowRef<GameOf<'slots'> | null>(null);
let seat: GameRef | null = null;

function show(view: Game): void {
  if (view.type === 'slots') game.value = view;
  if (view.status !== 'active') seat = null;
}

async function seated(): Promise<GameRef> {
  if (seat !== null) return seat;
  const created = await (hasGuests ? anonymous : client.value).createGame({
    type: 'slots',
    players: [hasGuests ? 'Guest' : { me: true }],
    visibility: 'unlisted',
  });
  seat = { id: created.id, token: hasGuests ? created.token : undefined };
  show(created);
  return seat;
}

async function spin(amount: number): Promise<void> {
  try {
    show(await client.value.move(await seated(), { move: { type: 'spin', amount } }));
  } catch (error) {
    // Nothing follows this game, so only a refusal tells that it has expired.
    if (error instanceof ParlourError && GONE.includes(error.code)) seat = null;
    throw error;
  }
}

/** A slots game with table chips. The spin after the last chip starts another. */
export const useOwnMachine = (): OwnMachine => ({
  ...action,
  game,
  open: () => action.run(seated),
  spin: (amount) => action.run(() => spin(amount)),
});
