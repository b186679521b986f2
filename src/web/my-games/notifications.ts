import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import { useRouter } from 'vue-router';
import { SERVER_URL } from '../api/root.js';
import { stored } from '../api/stored.js';
import { titleOf } from '../games/registry.js';
import type { Destination } from './notification-worker.js';
import workerUrl from './notification-worker.js?worker&url';
import { awaitingRows } from './own-games.js';
import type { OwnRow } from './own-row.js';

// Time for a tab that is in view to claim the news first.
const HIDDEN_WAIT_MS = 500;
// Longer than the minute by which a browser may hold back a hidden tab's timer.
const CLAIM_MS = 90_000;

const isPossible =
  isSecureContext &&
  'Notification' in window &&
  'locks' in navigator &&
  'serviceWorker' in navigator;
const isWanted = stored('notifications', false);

/** Null where the browser has no notifications, as over plain HTTP. */
export const permission: Ref<NotificationPermission | null> = ref(
  isPossible ? Notification.permission : null,
);

export const isNotifying: ComputedRef<boolean> = computed(
  () => isWanted.value && permission.value === 'granted',
);

/** The only place that asks for the permission. */
export async function toggleNotifications(): Promise<void> {
  const wasNotifying = isNotifying.value;
  if (!wasNotifying) permission.value = await Notification.requestPermission();
  isWanted.value = !wasNotifying && permission.value === 'granted';
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Every tab hears the same news. Only the first to claim it acts. */
async function onceForAllTabs(news: string, act: () => Promise<void>): Promise<void> {
  if (document.hidden) await pause(HIDDEN_WAIT_MS);
  await navigator.locks.request(news, { ifAvailable: true }, async (lock) => {
    if (lock === null) return;
    await act();
    await pause(CLAIM_MS);
  });
}

async function startedWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(workerUrl);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== 'redundant')
    await new Promise((resolve) => starting.addEventListener('statechange', resolve));
  return registration;
}

const isAwaiting = (id: string): boolean => awaitingRows.value.some((row) => row.id === id);

async function show({ id, type, path, standing, names }: OwnRow): Promise<void> {
  if (!document.hidden || !isAwaiting(id)) return;
  const data: Destination = { root: SERVER_URL, path };
  const body = `${titleOf(type)}: ${names.join(', ')}`;
  await (await startedWorker()).showNotification(standing, { body, tag: id, data });
}

async function closeOutdated(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration(workerUrl);
  for (const notification of (await registration?.getNotifications()) ?? [])
    if (!isAwaiting(notification.tag)) notification.close();
}

/** Tells of a turn or an invitation that comes while no page of this site is in view. */
export function useNotifications(): void {
  if (!isPossible) return;
  const router = useRouter();
  navigator.serviceWorker.addEventListener('message', ({ data }) => void router.push(String(data)));

  // Another tab may have been given the permission.
  watch(isWanted, () => (permission.value = Notification.permission));

  watch(awaitingRows, (rows, earlier) => {
    if (!isNotifying.value) return;
    // A notification that fails leaves the count in the title to tell the news.
    void Promise.allSettled([
      closeOutdated(),
      ...rows
        .filter((row) => !earlier.some(({ id, group }) => id === row.id && group === row.group))
        .map((row) => onceForAllTabs(`parlour.news.${row.id}.${row.version}`, () => show(row))),
    ]);
  });
}
