import type { Catalog } from '../../domain/core/catalog.js';
import type { EntryContext, Game, Participant } from '../../domain/core/game.js';
import type { Rules } from '../../domain/core/rules.js';
import { openSeat, sitDown } from '../../domain/core/seating.js';
import { refuseOtherGamesToken } from '../core/caller.js';
import type { Decision, Games } from '../core/games.js';
import {
  accepted,
  entryContextOf,
  requireRules,
  requireVersion,
  type WriteRequest,
} from '../core/write-context.js';
import type { UserIds } from '../identity/user-ids.js';
import type { Admission, Admissions, Admit, Admitted } from './admissions.js';
import { requireSeatable } from './new-games.js';
import { arrivalOf, type Named } from './participants.js';

/** Seats `participant` in the game's first open seat. */
export function takeSeat(
  rules: Rules,
  game: Game,
  participant: Participant,
  entryContext: EntryContext,
  admitTo: Admit,
): Decision & Admission {
  const { seat } = accepted(openSeat(game));
  requireSeatable(participant, game.players, game, 'name');
  const participants = game.players.map((_player, other) => (other === seat ? participant : null));
  const change = sitDown(rules, game, participants, entryContext);
  return { change, ...admitTo(change, participant.kind === 'guest' ? change.game.version : null) };
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  admissions: Admissions;
  userIds: UserIds;
  now: () => number;
}>;

export function join(
  { catalog, games, admissions, userIds, now }: Needs,
  request: WriteRequest,
  named: Partial<Named>,
): Promise<Admitted> {
  return admissions.admit(request, async (admitTo) => {
    // Before the arrival is looked at, so that a wrong game or token is the refusal to report.
    refuseOtherGamesToken(await games.anyVersion(request.gameId), request.caller);
    const participant = await arrivalOf(userIds, request.caller, named);
    return games.change(request.gameId, (game) => {
      requireVersion(game, request.expectedVersion);
      const rules = requireRules(catalog, game);
      const entryContext = entryContextOf(game, now(), request.entropy);
      return takeSeat(rules, game, participant, entryContext, admitTo);
    });
  });
}
