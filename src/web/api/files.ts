import { errorOf } from '../../client/answers.js';
import { session } from './session.js';

const TIME_TO_SAVE_MS = 60_000;

export function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}

/** Fetches one of this server's files with a token, and saves it under the name that it comes with. */
export async function saveFrom(url: string, token = session.value?.token): Promise<void> {
  const response = await fetch(url, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  if (!response.ok) throw errorOf(response, await response.json().catch(() => null));
  const name = /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  save(name ?? 'parlour', await response.blob());
}
