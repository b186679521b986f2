import { computed, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { Game, Hint } from '../../client/index.js';
import { refOf } from '../api/seats.js';
import { client, patientClient } from '../api/session.js';
import { reasonOf, useAction, type Action } from '../composables/use-action.js';
import type { Controls } from '../games/board.js';
import { hasLeft, heldToAct, isPaused } from './status.js';

type Commands = Readonly<{
  commands: ComputedRef<Controls>;
  /** The same for the board, which gets none while its view is a watcher's. */
  controls: ComputedRef<Controls | null>;
  hint: ShallowRef<Hint | null>;
  hinting: Action;
  askForHint: () => Promise<boolean>;
}>;

/** What a seat can do in `game`. `show` is given the answer to each move. */
export function useControls(
  game: Readonly<Ref<Game>>,
  heldSeats: readonly number[],
  show: (view: Game) => void,
): Commands {
  const moving = useAction();
  const hinting = useAction();
  const hint = shallowRef<Hint | null>(null);
  const source = computed(() => refOf(game.value.id));
  const seat = computed(() => game.value.you?.seat);

  watch([() => game.value.version, seat], () => {
    hint.value = null;
    hinting.refusal.value = null;
  });
  watch([seat, () => game.value.you?.legal.length === 0], () => (moving.refusal.value = null));

  // Where several seats act at once, another's move does not outdate this one.
  const expectedVersion = (): number | undefined =>
    game.value.toAct.length > 1 ? undefined : game.value.version;

  const fetchHint = (): Promise<Hint> => client.value.hint(source.value, { seat: seat.value });

  const calls: Pick<Controls, 'play' | 'roll' | 'preview' | 'advice'> = {
    play: (move) =>
      moving.run(async () => {
        // One press says that everybody at this screen is ready for the next hand.
        const movers = isPaused(game.value) ? heldToAct(game.value, heldSeats) : [seat.value];
        const body = { move, expectedVersion: expectedVersion() };
        for (const mover of movers)
          show(await patientClient.value.move(source.value, { ...body, seat: mover }));
      }),
    roll: (dice) =>
      moving.run(async () =>
        show(
          await patientClient.value.roll(source.value, {
            dice,
            expectedVersion: expectedVersion(),
          }),
        ),
      ),
    preview: (move) =>
      client.value.preview(source.value, { move, seat: seat.value }).catch(reasonOf),
    advice: async () => (game.value.hints ? fetchHint().catch(() => null) : null),
  };

  const askForHint = (): Promise<boolean> =>
    hinting.run(async () => {
      // A phone has room for a hint or for a refusal, but not for both.
      moving.refusal.value = null;
      const { version } = game.value;
      const given = await fetchHint();
      if (game.value.version === version) hint.value = given;
    });

  const commands = computed(() => ({
    ...calls,
    isBusy: moving.isBusy.value,
    refusal: moving.refusal.value,
    hint: hint.value,
  }));
  const controls = computed(() =>
    game.value.you === null || hasLeft(game.value, heldSeats) ? null : commands.value,
  );

  return { commands, controls, hint, hinting, askForHint };
}
