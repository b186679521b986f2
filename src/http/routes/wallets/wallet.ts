import { z } from 'zod';
import { OPENING_CHIPS, TOP_UP_CHIPS } from '../../../domain/wallets/wallet.js';
import { requireAccount } from '../../../services/core/caller.js';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { callerOf, keyedRequestOf } from '../../requests.js';
import { ledgerLineSchema, profileSchema } from '../../schemas/account.js';
import { noQuery, pageFields, pageOf } from '../../schemas/fields.js';
import { PROFILE } from '../accounts/accounts.js';
import type { App } from '../routes.js';

const OPENING_LINE = {
  number: 1,
  kind: 'opening',
  amount: OPENING_CHIPS,
  balance: OPENING_CHIPS,
  gameId: null,
  at: '2026-01-02T07:43:02.400Z',
};

export function walletRoutes(app: App, services: Services): void {
  app.get(
    '/v1/me/ledger',
    {
      schema: {
        tags: ['Accounts'],
        operationId: 'listLedger',
        summary: 'List the changes to your wallet',
        querystring: z.strictObject(pageFields),
        response: { 200: json('Newest first.', pageOf(ledgerLineSchema)) },
        docs: {
          token: 'required',
          scope: 'read',
          example: { items: [OPENING_LINE], nextCursor: null },
        },
      },
    },
    async (request) => {
      const { player } = requireAccount(await callerOf(services, request));
      return services.wallets.ledger(player.id, request.query);
    },
  );

  app.post(
    '/v1/me/top-up',
    {
      schema: {
        tags: ['Accounts'],
        operationId: 'topUp',
        summary: 'Top up your wallet',
        description: `Free, to ${TOP_UP_CHIPS} chips, for an account that has fewer. Chips at tables count.`,
        querystring: noQuery,
        body: z.strictObject({}),
        response: { 200: json('The account.', profileSchema) },
        docs: {
          token: 'required',
          scope: 'play',
          isIdempotent: true,
          errors: ['illegal-move'],
          bodyExamples: { 'No fields': {} },
          example: { ...PROFILE, chips: TOP_UP_CHIPS },
        },
      },
    },
    async (request) => {
      const caller = await callerOf(services, request);
      const session = requireAccount(caller);
      const holdings = await services.wallets.topUp(
        session.player.id,
        keyedRequestOf(request, caller, null),
      );
      return { ...(await services.accounts.profile(session)), ...holdings };
    },
  );
}
