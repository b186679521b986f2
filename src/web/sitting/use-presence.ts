import {
  onScopeDispose,
  provide,
  shallowRef,
  watch,
  type InjectionKey,
  type Ref,
  type ShallowRef,
} from 'vue';
import { ParlourClient, type Game } from '../../client/index.js';
import { SERVER_URL } from '../api/root.js';
import { refOf } from '../api/seats.js';
import { client, session } from '../api/session.js';

/** Null while the server has not said. */
type PresentSeats = ShallowRef<readonly number[] | null>;

export const PRESENCE: InjectionKey<{ present: PresentSeats; heldSeats: readonly number[] }> =
  Symbol('presence');

const REPORT_EVERY_MS = 5_000;

/** Its requests outlive the page. */
const partingClient = (): ParlourClient =>
  new ParlourClient({
    url: SERVER_URL,
    token: session.value?.token,
    fetch: (request) => fetch(request, { keepalive: true }),
  });

/** Tells the server that this page is at the table, and `PresenceDot` who else is. */
export function usePresence(game: Readonly<Ref<Game>>, heldSeats: readonly number[]): PresentSeats {
  const present: PresentSeats = shallowRef(null);
  provide(PRESENCE, { present, heldSeats });
  const { id, players } = game.value;
  if (players.every(({ seat, kind }) => kind === 'bot' || heldSeats.includes(seat))) return present;

  let timer: ReturnType<typeof setTimeout> | undefined;
  let isHere = true;

  async function report(): Promise<void> {
    const answer = await client.value.reportPresence(refOf(id)).catch(() => null);
    present.value = answer?.seats ?? null;
    // Set after the answer, since a hidden tab's intervals may run only once a minute.
    clearTimeout(timer);
    if (isHere) timer = setTimeout(() => void report(), REPORT_EVERY_MS);
  }

  function leave(): void {
    if (heldSeats.length === 0) return;
    partingClient()
      .reportPresence(refOf(id), { present: false })
      .catch(() => {});
  }

  void report();
  watch(() => game.value.status, report);
  addEventListener('pagehide', leave);
  onScopeDispose(() => {
    isHere = false;
    clearTimeout(timer);
    removeEventListener('pagehide', leave);
    leave();
  });
  return present;
}
