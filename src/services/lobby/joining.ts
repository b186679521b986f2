import {
  seatsKeptFor,
  type EntryContext,
  type Game,
  type Participant,
} from '../../domain/core/game.js';
import type { Rules, Seat } from '../../domain/core/rules.js';
import { openSeat, sitDown } from '../../domain/core/seating.js';
import {
  accountIdOf,
  refuseOtherGamesToken,
  requireSeatExists,
  type Caller,
} from '../core/caller.js';
import type { Decision } from '../core/games.js';
import { unlessGone } from '../core/problem.js';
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
import { acceptRematch, type AnswerNeeds } from './rematch-answers.js';

/** Who joins, and where they would like to sit. */
export type JoinOrder = Partial<Named> & Readonly<{ seat?: Seat }>;

/** Seats `participant` in the seat that is kept for them, else in the `wanted` or the first open one. */
export function takeSeat(
  rules: Rules,
  game: Game,
  participant: Participant,
  entryContext: EntryContext,
  admitTo: Admit,
  wanted?: Seat,
): Decision & Admission {
  if (wanted !== undefined) requireSeatExists(game, wanted);
  const { seat } = accepted(openSeat(game, participant.id, wanted));
  const expected = game.players.map((player, other) => player ?? game.invited?.[other] ?? null);
  requireSeatable(participant, expected.with(seat, null), game, 'name');
  const participants = game.players.map((_player, other) => (other === seat ? participant : null));
  const change = sitDown(rules, game, participants, entryContext);
  return { change, ...admitTo(change, participant.kind === 'guest' ? change.game.version : null) };
}

function takesKeptSeat(game: Game, caller: Caller, { name, externalId, seat }: JoinOrder): boolean {
  const accountId = accountIdOf(caller);
  if (accountId === null || (name ?? externalId) !== undefined) return false;
  return seatsKeptFor(game, accountId).some((kept) => kept === (seat ?? kept));
}

type Needs = AnswerNeeds & Readonly<{ admissions: Admissions; userIds: UserIds }>;

export function join(needs: Needs, request: WriteRequest, order: JoinOrder): Promise<Admitted> {
  const { catalog, games, admissions, userIds, now } = needs;
  const { gameId, caller, expectedVersion, entropy } = request;
  return admissions.admit(request, async (admitTo) => {
    // Before the arrival is looked at, so that a wrong game or token is the refusal to report.
    const known = await games.anyVersion(gameId);
    refuseOtherGamesToken(known, caller);
    if (known.rematchOf !== null && takesKeptSeat(await games.get(gameId), caller, order)) {
      const finished = await unlessGone(games.get(known.rematchOf));
      if (finished !== null) return acceptRematch(needs, finished, request, admitTo);
    }
    const participant = await arrivalOf(userIds, caller, order);
    return games.change(gameId, (game) => {
      requireVersion(game, expectedVersion);
      const rules = requireRules(catalog, game);
      const entryContext = entryContextOf(game, now(), entropy);
      return takeSeat(rules, game, participant, entryContext, admitTo, order.seat);
    });
  });
}
