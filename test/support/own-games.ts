// An app that serves games of one's own.
import { openApi } from './api.js';
import { contractOf } from './contract.js';
import { dare } from './dare.js';
import { pig } from './guide-pig.js';

export { pig };

let contract;

/** An app whose answers are held to the document that a server with Pig and Dare serves. */
export async function openOwnApi(options) {
  if (contract === undefined) {
    const api = await openApi({ games: [pig, dare] });
    contract = contractOf(await api.read('/openapi.json'));
    await api.stop();
  }
  const api = await openApi({ games: [pig, dare], contract, ...options });
  const faults = [];
  api.services.monitor.on('fault', (error) => faults.push(error));
  return Object.assign(api, { faults });
}
