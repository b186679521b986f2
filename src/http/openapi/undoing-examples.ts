// Games that were declined, called off or taken back, played by the real rules as the other examples are.
import { callOff } from '../../domain/core/calling-off.js';
import type { Change, Participant } from '../../domain/core/game.js';
import { guest } from '../../domain/core/player.js';
import { create, decline, type Setup } from '../../domain/core/seating.js';
import { askTakeback } from '../../domain/core/takebacks.js';
import { play } from '../../domain/core/turns.js';
import { viewGame } from '../../domain/core/view.js';
import { chess } from '../../domain/games/chess/rules.js';
import { abandonAsAdmin } from '../../domain/moderation/abandoning.js';
import { accepted } from '../../services/core/write-context.js';
import { EXAMPLE_ACCOUNT, EXAMPLE_GAME_ID } from './examples.js';

const CONTEXT = { at: Date.parse('2026-01-02T07:43:02.400Z'), entropy: null };
const WHITE = { seats: [0], seat: 0 };

const ann: Participant = { ...EXAMPLE_ACCOUNT, kind: 'account', ownerId: null };

const created = (seating: Pick<Setup, 'players' | 'invited'>): Change =>
  create(
    chess,
    {
      id: EXAMPLE_GAME_ID,
      seed: '00'.repeat(32),
      options: {},
      visibility: 'public',
      clock: null,
      rated: false,
      wallet: false,
      takebacks: true,
      ...seating,
    },
    CONTEXT,
  );

const challenge = created({ players: [guest('John'), null], invited: [null, ann] }).game;
const begun = created({ players: [guest('John'), ann] }).game;
const move = { type: 'move', notation: 'f3' };
const moved = accepted(play(chess, begun, { seat: 0, move }, CONTEXT)).game;
const asked = askTakeback(chess, moved, [0], { ...CONTEXT, positionAt: () => begun.position });

export const UNDOING_EXAMPLES: Readonly<
  Record<'declined' | 'calledOff' | 'asked' | 'moderated', object>
> = {
  declined: viewGame(chess, accepted(decline(chess, challenge, [1], CONTEXT)).game, null),
  calledOff: viewGame(chess, accepted(callOff(chess, begun, [0], CONTEXT)).game, WHITE),
  moderated: viewGame(
    chess,
    accepted(abandonAsAdmin(chess, moved, 'moderated', CONTEXT)).game,
    null,
  ),
  asked: viewGame(chess, accepted(asked).game, WHITE),
};
