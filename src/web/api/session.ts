// Who this browser is, and the clients that act for it.
import { computed, watch, type ComputedRef, type ShallowRef } from 'vue';
import { ParlourClient, type Profile, type Session } from '../../client/index.js';
import { isForMembers } from './access.js';
import { SERVER_URL } from './root.js';
import { stored } from './stored.js';

export const session: ShallowRef<Session | null> = stored<Session | null>('session', null);

/** The account that was signed in here until its session ended. Null while one is signed in. */
export const signedOutId: ShallowRef<string | null> = stored<string | null>('signed-out', null);

/** Whether it was the server that ended the last session here, as a ban or a new password does. */
export const wasSessionEnded: ShallowRef<boolean> = stored('session-ended', false);

watch(session, (latest, earlier) => {
  if (latest !== null) wasSessionEnded.value = false;
  signedOutId.value = latest === null ? (earlier?.player.id ?? null) : null;
});

/** The name that was last played under as a guest. */
export const guestName: ShallowRef<string> = stored('name', '');

/** Forgets a session that the server has ended, so that the pages go on as for a guest. */
async function send(request: Request): Promise<Response> {
  // Among members there is nothing that anybody may see.
  if (isForMembers && session.value && !request.headers.has('authorization'))
    request.headers.set('authorization', `Bearer ${session.value.token}`);
  const response = await fetch(request);
  const isOwn = request.headers.get('authorization') === `Bearer ${session.value?.token}`;
  if (response.status === 401 && isOwn) {
    wasSessionEnded.value = true;
    session.value = null;
  }
  return response;
}

const common = { url: SERVER_URL, fetch: send };

/** For what anybody may see. */
export const anonymous: ParlourClient = new ParlourClient({ ...common, retries: 3 });

export const client: ComputedRef<ParlourClient> = computed(() =>
  anonymous.as(session.value?.token),
);

/** For moves, which are sent again under one key for as long as a server may take to come back. */
export const patientClient: ComputedRef<ParlourClient> = computed(
  () =>
    new ParlourClient({ ...common, retries: 14, retryDelayMs: 100, token: session.value?.token }),
);

/** Also keeps the account's name: an admin may have changed it, and it is the one to sign in with. */
export async function loadProfile(): Promise<Profile> {
  const profile = await client.value.me();
  const kept = session.value;
  if (kept?.player.id === profile.id && kept.player.name !== profile.name)
    session.value = { ...kept, player: { ...kept.player, name: profile.name } };
  return profile;
}
