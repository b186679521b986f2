// What the routes that export many games share.
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Download } from '../../../services/archive/downloads.js';
import type { ListRequest } from '../../../services/archive/game-list.js';
import type { GameQuery } from '../../../services/archive/game-query.js';
import { requireAccount } from '../../../services/core/caller.js';
import { invalidField } from '../../../services/core/problem.js';
import type { Services } from '../../../services/services.js';
import { sendDownload } from '../../download.js';
import { callerOf } from '../../requests.js';
import { queryBoolean, type Field } from '../../schemas/fields.js';
import { requireTypeFilter } from '../known-types.js';
import { listRequestOf, OWN_FILTERS, spectatorRequestOf } from './game-filters.js';

export const MINE_FILTERS: typeof OWN_FILTERS & { mine: z.ZodOptional<Field<boolean>> } = {
  mine: queryBoolean()
    .optional()
    .describe('Export the games of `/v1/me/games`. `turn`, `externalId` and `metadata` need it.'),
  ...OWN_FILTERS,
};

export const fileAnswer = (
  description: string,
  mediaTypes: Readonly<Record<string, string>>,
): Readonly<{ description: string; content: Record<string, { schema: z.ZodString }> }> => ({
  description: `${description} It is streamed, and a failure midway cuts the connection.`,
  content: Object.fromEntries(
    Object.values(mediaTypes).map((type) => [type, { schema: z.string() }]),
  ),
});

const CHECK_TOKEN_EVERY_MS = 1_000;

/** A key that is deleted, or a session that ends, takes its download with it. */
async function* whileSignedIn(
  parts: AsyncIterable<string>,
  check: () => Promise<unknown>,
): AsyncGenerator<string, void> {
  let checkedAt = performance.now();
  for await (const part of parts) {
    if (performance.now() - checkedAt > CHECK_TOKEN_EVERY_MS) {
      await check();
      checkedAt = performance.now();
    }
    yield part;
  }
}

export async function sendExport(
  services: Services,
  query: GameQuery & Readonly<{ mine?: boolean }>,
  reply: FastifyReply,
  downloadOf: (request: ListRequest) => Promise<Download>,
): Promise<void> {
  const { request } = reply;
  const caller = await callerOf(services, request);
  const ownFilter = Object.keys(OWN_FILTERS).find((name) => name in query);
  if (query.mine) requireAccount(caller);
  else if (ownFilter !== undefined) throw invalidField(ownFilter, 'This needs mine=true.');
  await requireTypeFilter(services, query.type);

  const listRequest = query.mine
    ? listRequestOf(query, caller, reply)
    : await spectatorRequestOf(services, query, reply);
  const download = await downloadOf(listRequest);
  const parts = whileSignedIn(download.parts, () => callerOf(services, request));
  await services.downloadSlots.run({ address: listRequest.address, caller }, () => {
    request.isWaiting = true;
    return sendDownload(reply, { ...download, parts });
  });
}
