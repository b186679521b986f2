import { errorOf } from '../../client/answers.js';
import { saveFile } from '../save-file.js';
import { session } from './session.js';

/** Fetches one of this server's files with a token, and saves it under the name that it comes with. */
export async function saveFrom(url: string, token = session.value?.token): Promise<void> {
  const response = await fetch(url, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  if (!response.ok) throw errorOf(response, await response.json().catch(() => null));
  const name = /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  saveFile(name ?? 'parlour', [await response.blob()]);
}
