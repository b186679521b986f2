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
import type { GameTokens } from '../identity/tokens.js';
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
  tokens: GameTokens;
  now: () => number;
}>;

export function join(
  { catalog, games, admissions, tokens, now }: Needs,
  request: WriteRequest,
  named: Partial<Named>,
): Promise<Admitted> {
  return admissions.admit(request, (admitTo) =>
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
