import { computed, onScopeDispose, reactive, watch, type ComputedRef } from 'vue';
import { useRouter } from 'vue-router';
import type { GameType, NewTournament } from '../../../client/index.js';
import { keepInvitation } from '../../api/private-links.js';
import { client, session } from '../../api/session.js';
import { keepTokens, tournamentPath } from '../../api/tournaments.js';
import { useAction, type Action } from '../../composables/use-action.js';
import { RATED_CLOCK } from '../../menu/choices.js';
import { firstOptionsOf, optionsOf, type OptionsForm } from '../../menu/game-options.js';
import { botChoicesOf } from '../../menu/seat-plans.js';
import type { Format } from '../words.js';

/** An empty box is left to the server's default. */
type Typed = number | '';

type Form = {
  name: string;
  type: string;
  format: Format;
  place: 'online' | 'boards';
  rounds: Typed;
  gamesPerPairing: Typed;
  options: OptionsForm;
  /** How many of each level. */
  bots: Record<string, number>;
  /** One a line. */
  names: string;
  /** In the device's time zone. */
  startsAt: string;
  noShowSeconds: number;
  isListed: boolean;
  isPrivate: boolean;
  rated: boolean;
  hints: boolean;
};

type Switch = 'isListed' | 'isPrivate' | 'rated' | 'hints';

type NewTournamentForm = Action &
  Readonly<{
    form: Form;
    described: ComputedRef<GameType>;
    applies: ComputedRef<Record<Switch, boolean>>;
    create: () => Promise<boolean>;
  }>;

/** A card table would go on until one has all the chips, and hold up its round. */
const HANDS = 20;

function gameFormOf(described: GameType): Pick<Form, 'options' | 'bots'> {
  const options = firstOptionsOf(described);
  if (options.numbers.hands === '') options.numbers.hands = HANDS;
  return {
    options,
    bots: Object.fromEntries(botChoicesOf(described).map(({ value }) => [value, 0])),
  };
}

const firstForm = (described: GameType): Form => ({
  ...gameFormOf(described),
  name: '',
  type: described.type,
  format: 'swiss',
  place: 'online',
  rounds: '',
  gamesPerPairing: 1,
  names: '',
  startsAt: '',
  noShowSeconds: 300,
  isListed: false,
  isPrivate: false,
  rated: false,
  hints: false,
});

const given = (value: Typed): number | undefined => (value === '' ? undefined : value);

function entrantsOf({ place, names, bots }: Form): unknown[] {
  if (place === 'boards') return names.split('\n').flatMap((name) => name.trim() || []);
  return Object.entries(bots).flatMap(([bot, length]) => Array.from({ length }, () => ({ bot })));
}

export function useNewTournament(types: readonly GameType[], usual: GameType): NewTournamentForm {
  const router = useRouter();
  const action = useAction();
  const form = reactive(firstForm(usual));
  const described = computed(() => types.find(({ type }) => type === form.type) ?? usual);
  watch(described, (latest) => Object.assign(form, gameFormOf(latest)));
  let isStillHere = true;
  onScopeDispose(() => (isStillHere = false));

  const applies = computed(() => {
    const isOnline = form.place === 'online';
    const rated = isOnline && described.value.hasRatings && !form.isPrivate;
    const hints = isOnline && described.value.hasHints && !(rated && form.rated);
    return { isListed: !form.isPrivate, isPrivate: true, rated, hints };
  });
  const isOn = (name: Switch): boolean => applies.value[name] && form[name];

  watch([() => isOn('rated'), () => form.options], ([isRated]) => {
    if (isRated) form.options.clock ??= RATED_CLOCK;
  });

  function order(): NewTournament {
    const online = {
      clock: form.options.clock,
      rated: isOn('rated'),
      hints: isOn('hints'),
      noShowSeconds: form.noShowSeconds,
    };
    const openly = form.isListed ? 'public' : 'unlisted';
    return {
      name: form.name.trim() || `${described.value.title} tournament`,
      type: form.type,
      format: form.format,
      rounds: form.format === 'swiss' ? given(form.rounds) : undefined,
      gamesPerPairing: given(form.gamesPerPairing),
      options: optionsOf(described.value, form.options),
      entrants: entrantsOf(form),
      startsAt: form.startsAt ? new Date(form.startsAt).toISOString() : undefined,
      visibility: form.isPrivate ? 'private' : openly,
      ...(form.place === 'boards' ? { overTheBoard: true } : online),
    } as NewTournament;
  }

  const create = (): Promise<boolean> =>
    action.run(async () => {
      const isGuest = session.value === null;
      const { id, token, invitation } = await client.value.tournaments.create(order());
      keepInvitation({ id, invitation });
      // An account organises by its session, which ends when it signs out.
      if (isGuest) keepTokens(id, { organiserToken: token });
      if (isStillHere) await router.push(tournamentPath(id));
    });

  return { ...action, form, described, applies, create };
}
