// Accepting a rematch, and telling the finished game's chat of either answer.
import type { Catalog } from '../../domain/core/catalog.js';
import {
  isOver,
  NO_TOKEN,
  participantOf,
  type Game,
  type Participant,
} from '../../domain/core/game.js';
import { joiningRefusal, rotated, sitDown } from '../../domain/core/seating.js';
import { GAME_OVER } from '../../domain/core/turns.js';
import type { RematchAnswer } from '../../store/play/chat.js';
import { seatsHeld, type Caller } from '../core/caller.js';
import type { Decision, Games } from '../core/games.js';
import type { Monitor } from '../core/monitor.js';
import { Problem, refusalProblem } from '../core/problem.js';
import {
  entryContextOf,
  requireRules,
  requireVersion,
  type WriteRequest,
} from '../core/write-context.js';
import { withChatLine } from '../play/chat.js';
import type { Admission, Admit } from './admissions.js';

export type AnswerNeeds = Readonly<{
  catalog: Catalog;
  games: Games;
  monitor: Monitor;
  now: () => number;
}>;

/** In the rematch's order: the caller's players and the bots, with null for everybody else. */
export function rematchParticipantsOf(finished: Game, caller: Caller): (Participant | null)[] {
  const held = seatsHeld(finished, caller);
  return rotated(
    finished.players.map((player, seat) => {
      if (player === null || !(held.includes(seat) || player.kind === 'bot')) return null;
      const participant = participantOf(player);
      // A back end's guests may have had a token each, and must not come to share one.
      return caller.kind === 'account' ? { ...participant, holder: NO_TOKEN } : participant;
    }),
  );
}

/** The answer itself is already stored with the rematch, so a line that fails does not fail it. */
export async function announceAnswer(
  { games, monitor, now }: AnswerNeeds,
  finished: Game,
  caller: Caller,
  answer: RematchAnswer,
): Promise<void> {
  const [seat = 0] = seatsHeld(finished, caller);
  const text = `Rematch ${answer}.`;
  try {
    await games.change(finished.id, (game) =>
      withChatLine(game, { seat, text, answer, at: entryContextOf(game, now()).at }),
    );
  } catch (error) {
    if (!(error instanceof Problem)) monitor.emit('fault', error, finished.id);
  }
}

function requireJoinable(rematch: Game): void {
  const fate =
    rematch.position.outcome?.reason === 'declined' ? 'was declined' : 'is no longer offered';
  const refusal = isOver(rematch)
    ? { ...GAME_OVER, detail: `The rematch ${fate}. Create a new game.` }
    : joiningRefusal(rematch);
  if (refusal !== null) throw refusalProblem(refusal);
}

/** Seats the caller in the rematch that `request` names, or shows them the seats that they have. */
export async function acceptRematch(
  needs: AnswerNeeds,
  finished: Game,
  { gameId, caller, expectedVersion, entropy }: WriteRequest,
  admitTo: Admit,
): Promise<Admission> {
  const { catalog, games, now } = needs;
  const participants = rematchParticipantsOf(finished, caller);
  const decided = await games.change(gameId, (game): Decision & Admission => {
    requireVersion(game, expectedVersion);
    if (participants.some((participant, seat) => participant && game.players[seat] === null))
      requireJoinable(game);
    const entryContext = entryContextOf(game, now(), entropy);
    const change = sitDown(requireRules(catalog, game), game, participants, entryContext);

    const holders = change.game.players.map((player, seat) =>
      participants[seat]?.kind === 'guest' ? player?.holder : NO_TOKEN,
    );
    const holder = caller.kind === 'game' ? holders.find((number) => number !== NO_TOKEN) : null;
    return { change, ...admitTo(change, holder ?? null) };
  });
  if (decided.change.entries.length > 0) await announceAnswer(needs, finished, caller, 'accepted');
  return decided;
}
