import { shallowRef, type ShallowRef } from 'vue';
import { isForMembers } from './access.js';
import { PREFIX } from './root.js';
import { session } from './session.js';
import { stored } from './stored.js';

/** Part of every avatar's address. Changing it gets past the browser's cache. */
export const avatarStamp: ShallowRef<number> = stored('avatar-stamp', 0);

const MOST_KEPT = 500;

const fetched = new Map<string, ShallowRef<string | undefined>>();

async function dataUrlOf(url: string): Promise<string> {
  const headers = { authorization: `Bearer ${session.value?.token}` };
  const response = await fetch(url, { headers });
  if (!response.ok) throw new Error(`The avatar was refused (${response.status}).`);
  return `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
}

/** An image can send no token, so among members it is fetched, and undefined until then. */
export function avatarSourceOf(playerId: string): Readonly<ShallowRef<string | undefined>> {
  const url = `${PREFIX}/v1/players/${playerId}/avatar.svg?${avatarStamp.value}`;
  if (!isForMembers) return shallowRef(url);
  const known = fetched.get(url);
  if (known !== undefined || session.value === null) return known ?? shallowRef();

  const source = shallowRef<string>();
  if (fetched.size >= MOST_KEPT) fetched.clear();
  fetched.set(url, source);
  dataUrlOf(url).then(
    (data) => (source.value = data),
    () => fetched.delete(url),
  );
  return source;
}
