// What the routes of tournaments share.
import type { Services } from '../../../services/services.js';
import type { TournamentRequest } from '../../../services/tournaments/tournament-writes.js';
import { EXAMPLE_TOURNAMENT_ID } from '../../openapi/tournament-examples.js';
import { addressOf, callerOf, keyedRequestOf, type AnyRequest } from '../../requests.js';
import { idParams, type Field } from '../../schemas/fields.js';

export const TAGS: string[] = ['Tournaments'];

export const ofTournament: Readonly<{ tags: string[]; params: Field<{ id: string }> }> = {
  tags: TAGS,
  params: idParams(
    "The tournament's id. In Swagger UI, the example stands for the one last created there.",
    EXAMPLE_TOURNAMENT_ID,
  ),
};

type Write = AnyRequest & Readonly<{ ip: string; params: { id: string } }>;

export async function tournamentRequestOf(
  services: Services,
  request: Write,
  { needsToken } = { needsToken: true },
): Promise<TournamentRequest> {
  const tournamentId = request.params.id;
  const caller = await callerOf(services, request);
  // Without a token that it needs the write is refused anyway, and that is the refusal to report.
  const keyed =
    needsToken && caller.kind === 'nobody' ? null : keyedRequestOf(request, caller, tournamentId);
  return { tournamentId, caller, keyed, address: addressOf(request) };
}
