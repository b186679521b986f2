import type { LoggedEntrant } from '../../domain/tournaments/log/lines.js';
import { isWithdrawn } from '../../domain/tournaments/tournament.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import { invalidField, problem } from '../core/problem.js';
import { isOrganiser, plays, requireKnown, requireNotOver, requireOrganiser } from './access.js';
import type { Forfeits } from './forfeits.js';
import { withdrawalOf } from './stages.js';
import type { Tournament } from './tournament.js';
import type { TournamentRequest, TournamentWrites } from './tournament-writes.js';
import type { TournamentView } from './views.js';

function leaverFor(tournament: Tournament, caller: Caller, number?: number): LoggedEntrant {
  if (number !== undefined) {
    const named = tournament.log.entrants.get(number);
    if (named === undefined) throw invalidField('entrant', `There is no entrant ${number}.`);
    if (!plays(tournament, caller, named)) requireOrganiser(tournament, caller);
    return named;
  }
  const own = tournament.entrants.filter((entrant) => plays(tournament, caller, entrant));
  const self =
    own.length === 1 ? own[0] : own.find(({ player }) => player.id === accountIdOf(caller));
  if (self !== undefined) return self;
  if (own.length > 0 || isOrganiser(tournament, caller))
    throw invalidField('entrant', 'Send the number of the entrant who withdraws.');
  throw problem('forbidden', 'You have not entered this tournament.');
}

type Needs = Readonly<{ tournamentWrites: TournamentWrites; forfeits: Forfeits }>;

export class Withdrawing {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  withdraw(request: TournamentRequest, entrant?: number): Promise<TournamentView> {
    const { tournamentWrites, forfeits } = this.#needs;
    const { caller } = request;
    return tournamentWrites.add(request, async (tournament) => {
      requireKnown(tournament, caller);
      requireNotOver(tournament);
      const leaver = leaverFor(tournament, caller, entrant);
      if (isWithdrawn(leaver)) return { lines: [] };
      // An organiser must not be able to cost somebody else their rating.
      if (plays(tournament, caller, leaver)) await forfeits.resignRated(tournament, leaver.number);
      return withdrawalOf(tournament, [leaver.number]);
    });
  }
}
