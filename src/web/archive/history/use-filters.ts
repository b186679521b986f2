import { computed, reactive, watch, type ComputedRef } from 'vue';
import { useRoute, useRouter, type LocationQuery } from 'vue-router';
import type { QueryOf } from '../../../client/index.js';

const NAMES = ['type', 'player', 'opponent', 'status', 'result', 'from', 'to', 'practice'] as const;

/** As typed. An empty one lets every game through. */
export type Fields = Record<(typeof NAMES)[number], string>;

export type Filters = Readonly<{
  fields: Fields;
  /** What the address asks for. */
  query: ComputedRef<QueryOf<'listGames'>>;
  isFiltered: ComputedRef<boolean>;
  apply: () => void;
  clear: () => void;
}>;

const fieldsIn = (query: LocationQuery): Fields =>
  Object.fromEntries(NAMES.map((name) => [name, [query[name]].flat()[0] ?? ''])) as Fields;

const filled = (fields: Fields): Record<string, string> =>
  Object.fromEntries(
    NAMES.map((name) => [name, fields[name].trim()] as const).filter(([, value]) => value !== ''),
  );

/** A day is the reader's own, as in the list. What is no day is left for the server to judge. */
function momentOf(day: string, time: string): string {
  const moment = new Date(`${day}T${time}`);
  return Number.isNaN(moment.getTime()) ? day : moment.toISOString();
}

/** The filters of the history, which live in the address. */
export function useFilters(): Filters {
  const route = useRoute();
  const router = useRouter();
  const applied = computed(() => fieldsIn(route.query));
  const fields = reactive({ ...applied.value });
  watch(applied, (latest) => Object.assign(fields, latest));

  const query = computed(() => {
    const from = momentOf(applied.value.from, '00:00');
    const to = momentOf(applied.value.to, '23:59:59.999');
    // The server takes an opponent only with a player. Alone, it means that person's games.
    const { player, opponent } = applied.value;
    const names = player.trim() === '' ? { player: opponent, opponent: '' } : {};
    return filled({ ...applied.value, ...names, from, to }) as QueryOf<'listGames'>;
  });

  return {
    fields,
    query,
    isFiltered: computed(() => Object.keys(query.value).length > 0),
    apply: () => void router.replace({ query: filled(fields) }),
    clear: () => void router.replace({ query: {} }),
  };
}
