import type { Game, EntryContext, Participant } from '../../domain/core/game.js';
import type { Rules } from '../../domain/core/rules.js';
import { openSeat, sitDown } from '../../domain/core/seating.js';
import { admit, type Admission, type Admit, type Admitted } from './admissions.js';
import { refuseOtherGamesToken } from '../core/caller.js';
import type { Context } from '../context.js';
import {
  accepted,
  entryContextOf,
  requireRules,
  requireVersion,
  type WriteRequest,
} from '../core/game-writes.js';
import type { Decision } from '../core/games.js';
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

export function join(
  context: Context,
  request: WriteRequest,
  named: Partial<Named>,
): Promise<Admitted> {
  const { catalog, games, tokens, now } = context;
  return admit(context, request, (admitTo) =>
    games.change(request.gameId, (game) => {
      refuseOtherGamesToken(game, request.caller);
      const participant = arrivalOf(tokens, request.caller, named);
      requireVersion(game, request.expectedVersion);
      const rules = requireRules(catalog, game);
      return takeSeat(
        rules,
        game,
        participant,
        entryContextOf(game, now(), request.entropy),
        admitTo,
      );
    }),
  );
}
