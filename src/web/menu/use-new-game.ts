import { computed, reactive, watch, type ComputedRef } from 'vue';
import type { GameType, NewGame } from '../../client/index.js';
import { anonymous, client, guestName, session } from '../api/session.js';
import { useAction, type Action } from '../composables/use-action.js';
import { useSitDown } from '../composables/use-sit-down.js';
import { RATED_CLOCK, usualLevelOf, type Company } from './choices.js';
import { firstOptionsOf, optionsOf, type OptionsForm } from './game-options.js';
import { defaultNameAt, orderOf, type SeatPlan, type Who } from './seat-plans.js';

type Form = OptionsForm & {
  company: Company;
  level: string;
  /** For an `expert` that takes one. Without it, that plays its best. */
  elo: number | undefined;
  seats: number;
  place: 'first' | 'last';
  ownName: string;
  /** For every seat that the type can have beside the host's. `who` counts only seat by seat. */
  plans: SeatPlan[];
  hasRealDice: boolean;
  isListed: boolean;
  isPrivate: boolean;
  wallet: boolean;
  rated: boolean;
  hints: boolean;
  takebacks: boolean;
};

type Switch = 'isListed' | 'isPrivate' | 'wallet' | 'rated' | 'hints' | 'takebacks';

type NewGameMenu = Action &
  Readonly<{
    form: Form;
    /** Whether the account takes the seat. "Friends at this screen" are all guests. */
    isAsAccount: ComputedRef<boolean>;
    defaultOwnName: ComputedRef<string>;
    /** Which of the switches mean something for this game and these players. */
    applies: ComputedRef<Record<Switch, boolean>>;
    has: (who: Who) => boolean;
    start: () => Promise<boolean>;
  }>;

function firstForm(described: GameType, challenged: string | undefined): Form {
  const { min, max } = described.seats;
  const isChallenge = challenged !== undefined && max > 1;
  return {
    company: isChallenge ? 'seats' : 'computer',
    level: usualLevelOf(described),
    elo: undefined,
    seats: isChallenge ? Math.max(min, 2) : min,
    place: 'first',
    ownName: guestName.value,
    plans: Array.from({ length: max - 1 }, (_, index) =>
      isChallenge && index === 0
        ? { who: 'account', name: challenged }
        : { who: 'online', name: '' },
    ),
    ...firstOptionsOf(described),
    hasRealDice: false,
    isListed: false,
    isPrivate: false,
    wallet: false,
    rated: false,
    hints: true,
    takebacks: false,
  };
}

/** `challenged` is the name of an account for the second seat. */
export function useNewGame(described: GameType, challenged?: string): NewGameMenu {
  const sitDown = useSitDown();
  const action = useAction();
  const form = reactive(firstForm(described, challenged));
  const isAsAccount = computed(() => session.value !== null && form.company !== 'screen');
  const defaultOwnName = computed(() => (form.company === 'screen' ? defaultNameAt(0) : 'Guest'));

  const others = computed(() =>
    form.plans.slice(0, form.seats - 1).map(({ who, name }): SeatPlan => {
      const bot: Who = `bot:${form.level}`;
      const byCompany = { computer: bot, screen: 'here', online: 'online', seats: who } as const;
      return { who: byCompany[form.company], name };
    }),
  );
  const has = (who: Who): boolean => others.value.some((plan) => plan.who === who);

  const applies = computed(() => {
    const hasNoGuest = isAsAccount.value && !has('here');
    const rated = hasNoGuest && described.hasRatings && !form.isPrivate;
    const isRated = rated && form.rated;
    return {
      isListed: has('online') && !form.isPrivate,
      isPrivate: true,
      wallet: hasNoGuest && described.takesWallet,
      rated,
      hints: described.hasHints && !isRated,
      takebacks: described.takesTakebacks && !isRated,
    };
  });
  const isOn = (name: Switch): boolean => applies.value[name] && form[name];

  watch(
    () => form.rated,
    (isRated) => {
      if (isRated) form.clock ??= RATED_CLOCK;
    },
  );

  function players(): unknown[] {
    const own = isAsAccount.value ? { me: true } : form.ownName.trim() || defaultOwnName.value;
    const rest = others.value.map((plan, index) =>
      plan.who === 'bot:expert'
        ? { bot: 'expert', elo: form.elo }
        : orderOf(plan, index + 1, isAsAccount.value),
    );
    return form.place === 'last' && form.company !== 'screen' ? [...rest, own] : [own, ...rest];
  }

  function order(): NewGame {
    const isAmongFriends = (has('online') || has('account')) && !isOn('isListed');
    const openly = isAmongFriends ? 'unlisted' : 'public';
    return {
      type: described.type,
      players: players(),
      options: { ...optionsOf(described, form), ...(form.hasRealDice && { dice: 'manual' }) },
      clock: form.clock,
      visibility: form.isPrivate ? 'private' : openly,
      wallet: isOn('wallet'),
      rated: isOn('rated'),
      hints: applies.value.hints ? form.hints : undefined,
      takebacks: isOn('takebacks'),
    } as NewGame;
  }

  const start = (): Promise<boolean> =>
    action.run(async () => {
      const game = await (isAsAccount.value ? client.value : anonymous).createGame(order());
      guestName.value = form.ownName.trim();
      await sitDown(game);
    });

  return { ...action, form, isAsAccount, defaultOwnName, applies, has, start };
}
