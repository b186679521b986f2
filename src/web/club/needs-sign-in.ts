import { computed, watch, type ComputedRef } from 'vue';
import type { RouteLocationNormalized, Router } from 'vue-router';
import { hasGuests, isForMembers } from '../api/access.js';
import { session } from '../api/session.js';
import { signInLink } from '../sign-in-link.js';

/** Whether this browser would be refused every page's data. */
export const isShutOut: ComputedRef<boolean> = computed(() => isForMembers && !session.value);

/** Whether this browser may create, join and import. */
export const mayStart: ComputedRef<boolean> = computed(
  () => session.value !== null || (hasGuests && !isForMembers),
);

const detourFrom = (page: RouteLocationNormalized): string | undefined =>
  isShutOut.value && page.path !== '/account' ? signInLink(page) : undefined;

/** Leads a stranger to the sign-in page, and a member there whose session ends. */
export function signInFirst(router: Router): void {
  router.beforeEach(detourFrom);
  watch(isShutOut, () => {
    const detour = detourFrom(router.currentRoute.value);
    if (detour !== undefined) void router.replace(detour);
  });
}
