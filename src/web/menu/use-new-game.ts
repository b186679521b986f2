import { computed, reactive, type ComputedRef } from 'vue';
import type { Game, GameType, NewGame } from '../../client/index.js';
import { anonymous, client, guestName, session } from '../api/session.js';
import { useAction, type Action } from '../composables/use-action.js';
import { useSitDown } from '../composables/use-sit-down.js';
import { numberOptionsOf, type Company } from './choices.js';

type Form = {
  company: Company;
  level: string;
  seats: number;
  place: 'first' | 'last';
  names: string[];
  /** As typed. An empty box is left to the server's default. */
  numbers: Record<string, number | ''>;
  dictionary: string | undefined;
  hasRealDice: boolean;
  clock: Game['clock'];
  isListed: boolean;
  wallet: boolean;
  rated: boolean;
};

type NewGameMenu = Action &
  Readonly<{
    form: Form;
    /** Whether the account takes the seat. Friends at one screen are all guests. */
    isAsAccount: ComputedRef<boolean>;
    start: () => Promise<boolean>;
  }>;

export const defaultName = (index: number, company: Company): string =>
  company === 'screen' ? `Player ${index + 1}` : 'Guest';

export function useNewGame(described: GameType): NewGameMenu {
  const sitDown = useSitDown();
  const action = useAction();
  const form = reactive<Form>({
    company: 'computer',
    level: described.botLevels.includes('medium') ? 'medium' : 'easy',
    seats: described.seats.min,
    place: 'first',
    names: [guestName.value],
    numbers: Object.fromEntries(numberOptionsOf(described).map(({ name, usual }) => [name, usual])),
    dictionary: undefined,
    hasRealDice: false,
    clock: undefined,
    isListed: false,
    wallet: false,
    rated: false,
  });
  const isAsAccount = computed(() => session.value !== null && form.company !== 'screen');

  function players(): unknown[] {
    const named = (index: number): string =>
      form.names[index]?.trim() || defaultName(index, form.company);
    const others = Array.from({ length: form.seats - 1 }, (_, index) => {
      if (form.company === 'screen') return named(index + 1);
      return form.company === 'online' ? { open: true } : { bot: form.level };
    });
    const own = isAsAccount.value ? { me: true } : named(0);
    return form.place === 'last' && form.company !== 'screen' ? [...others, own] : [own, ...others];
  }

  function order(): NewGame {
    const numbers = Object.entries(form.numbers).filter(([, value]) => value !== '');
    return {
      type: described.type,
      players: players(),
      options: {
        ...Object.fromEntries(numbers),
        dictionary: form.dictionary,
        dice: form.hasRealDice ? 'manual' : undefined,
      },
      clock: form.clock,
      visibility: form.company === 'online' && !form.isListed ? 'unlisted' : 'public',
      wallet: isAsAccount.value && form.wallet,
      rated: isAsAccount.value && form.rated,
    } as NewGame;
  }

  const start = (): Promise<boolean> =>
    action.run(async () => {
      const game = await (isAsAccount.value ? client.value : anonymous).createGame(order());
      guestName.value = form.names[0]?.trim() ?? '';
      await sitDown(game);
    });

  return { ...action, form, isAsAccount, start };
}
