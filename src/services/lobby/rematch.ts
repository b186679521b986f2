import { hasBots } from '../../domain/core/bots.js';
import { unchanged } from '../../domain/core/entries.js';
import {
  accountOf,
  isOver,
  occupantsOf,
  participantOf,
  type Game,
  type Participant,
} from '../../domain/core/game.js';
import { refuse } from '../../domain/core/rules.js';
import { rotated } from '../../domain/core/seating.js';
import { tournamentRefusal } from '../../domain/core/turns.js';
import type { BlockReads } from '../../store/blocks/blocks.js';
import { newInvitationWrite, type InvitationReads } from '../../store/lobby/invitations.js';
import { requireWelcome } from '../blocks/welcome.js';
import type { BotGames, Enrol } from '../bots/bot-games.js';
import { holdsNoSeat, seatsHeld } from '../core/caller.js';
import type { Decision } from '../core/games.js';
import { problem, refusalProblem, unlessGone } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import type { Sanctions } from '../core/sanctions.js';
import { writeContextOf, type WriteContext, type WriteRequest } from '../core/write-context.js';
import { withChatLine } from '../play/chat.js';
import type { Admission, Admissions, Admit, Admitted } from './admissions.js';
import type { NewGames } from './new-games.js';
import { acceptRematch, rematchParticipantsOf, type AnswerNeeds } from './rematch-answers.js';

const PLAYER_DELETED = refuse(
  'player-deleted',
  'One of the players has been deleted, so this game can have no rematch. Create a new game.',
);

/** In the rematch's order: those who are not seated yet, and whom an account can answer for. */
const invitedOf = (game: Game, seated: readonly (Participant | null)[]): (Participant | null)[] =>
  rotated(game.players).map((player, seat) => {
    if (player === null || seated[seat] !== null || accountOf(player) === null) return null;
    return participantOf(player);
  });

/**
 * Metadata goes on to a rematch for the account that wrote it, whoever asks. A guest's does not,
 * since no token of the rematch is the creator's.
 */
const keptMetadata = ({ hostId, metadata }: Game): Partial<Pick<Game, 'hostId' | 'metadata'>> =>
  hostId === null || metadata === null ? {} : { hostId, metadata };

function requireRematchable({ game, held }: WriteContext): void {
  if (held.length === 0) throw holdsNoSeat();
  const refusal = tournamentRefusal(game, 'rematch');
  if (refusal !== null) throw refusalProblem(refusal);
  if (!isOver(game))
    throw problem('game-not-over', 'A rematch can be asked for once this game is over.');
  if (game.players.includes(null))
    throw problem('game-not-started', 'This game never started. Create a new one.');
}

function offer(
  newGames: NewGames,
  context: WriteContext,
  admitTo: Admit,
  enrol?: Enrol,
): Decision & Admission {
  const { game, caller, held, entryContext } = context;
  const { type, options, visibility, clock, rated, unratedReason, wallet, hints, takebacks } = game;
  const players = rematchParticipantsOf(game, caller);
  const entropy = entryContext.entropy ?? undefined;
  const created = newGames.draw({
    type,
    options,
    visibility,
    clock,
    rated,
    unratedReason,
    wallet,
    hints,
    takebacks,
    players,
    invited: invitedOf(game, players),
    ...keptMetadata(game),
    rematchOf: game.id,
    entropy,
  });

  const [seat = 0] = held;
  const rematchId = created.game.id;
  // Without a name, which would outlast the deletion of its account.
  const text = 'Rematch?';
  const announced = withChatLine(
    { ...game, rematchId },
    { seat, text, rematchId, at: entryContext.at },
  );
  const admission = admitTo(created, 0);
  return {
    ...admission,
    change: announced.change,
    created,
    also: [
      ...announced.also,
      ...admission.also,
      ...newInvitationWrite(created.game, null),
      ...(enrol?.(created.game) ?? []),
    ],
  };
}

type Needs = AnswerNeeds &
  Readonly<{
    admissions: Admissions;
    newGames: NewGames;
    botGames: BotGames;
    resources: Resources;
    blockReads: BlockReads;
    sanctions: Sanctions;
    invitationReads: InvitationReads;
  }>;

type Rematching = Readonly<{ request: WriteRequest; admit: Admit; hasDeletedPlayer: boolean }>;

type Found = Decision & Readonly<{ rematchId: string }>;

function offerOrFind(
  needs: Needs,
  { request, admit, hasDeletedPlayer }: Rematching,
  enrol?: Enrol,
): Promise<(Decision & Admission) | Found> {
  return needs.games.change(request.gameId, (game) => {
    const context = writeContextOf(needs, game, request);
    requireRematchable(context);
    const { rematchId } = game;
    if (rematchId !== null) return { change: unchanged(game), rematchId };
    // An erasure may have begun since the look-up.
    if (hasDeletedPlayer || game.players.some((player) => player?.isErased))
      throw refusalProblem(PLAYER_DELETED);
    return offer(needs.newGames, context, admit, enrol);
  });
}

async function seatInRematch(
  needs: Needs,
  request: WriteRequest,
  address: string,
  admit: Admit,
): Promise<Admission> {
  const { games, blockReads, botGames, invitationReads, resources } = needs;
  const ended = await games.get(request.gameId);
  const isNew = ended.rematchId === null;
  if (isNew) await resources.require(ended);
  const deletable = occupantsOf(ended).filter((player) => accountOf(player) !== null);
  const playerIds = deletable.map(({ id }) => id);
  // Only a player of the game may learn of a block from it.
  if (isNew && seatsHeld(ended, request.caller).length > 0)
    await requireWelcome(blockReads, request.caller, playerIds);
  const deleted = await invitationReads.deletedAmong(playerIds);
  const rematching = { request, admit, hasDeletedPlayer: deleted.length > 0 };
  const first =
    isNew && hasBots(ended)
      ? await botGames.admit(address, (enrol) => offerOrFind(needs, rematching, enrol))
      : await offerOrFind(needs, rematching);
  if ('memo' in first) return first;
  // The version that the caller expects is the finished game's, and has been checked.
  const answer = { ...request, gameId: first.rematchId, expectedVersion: undefined };
  const admission = await unlessGone(acceptRematch(needs, first.change.game, answer, admit));
  if (admission !== null) return admission;
  throw problem('game-over', 'The rematch has been removed. Create a new game.');
}

/** The first call makes the rematch; each later one seats its caller there, or shows them their seats. */
export const rematch = (needs: Needs, request: WriteRequest, address: string): Promise<Admitted> =>
  needs.admissions.admit(request, (admit) => seatInRematch(needs, request, address, admit));
