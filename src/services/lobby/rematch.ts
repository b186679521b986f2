import { hasBots } from '../../domain/core/bots.js';
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isOver, NO_TOKEN, type Game, type Participant } from '../../domain/core/game.js';
import { rotated, sitDown } from '../../domain/core/seating.js';
import { GAME_OVER } from '../../domain/core/turns.js';
import type { BotGames, Enrol } from '../bots/bot-games.js';
import { holdsNoSeat } from '../core/caller.js';
import type { Decision, Games } from '../core/games.js';
import { problem, refusalProblem } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import {
  entryContextOf,
  writeContextOf,
  type WriteContext,
  type WriteRequest,
} from '../core/write-context.js';
import { withChatLine } from '../play/chat.js';
import type { Admission, Admissions, Admit, Admitted } from './admissions.js';
import type { NewGames } from './new-games.js';

/** In the rematch's order: the caller's players and the bots, with null for everybody else. */
const participantsOf = ({ game, caller, held }: WriteContext): (Participant | null)[] =>
  rotated(
    game.players.map((player, seat) => {
      if (player === null || !(held.includes(seat) || player.kind === 'bot')) return null;
      const { id, name, kind, ownerId, externalId } = player;
      // A back end's guests may have had a token each, and must not come to share one.
      return caller.kind === 'account'
        ? { id, name, kind, ownerId, externalId, holder: NO_TOKEN }
        : { id, name, kind, ownerId, externalId };
    }),
  );

/**
 * Metadata goes on to a rematch for the account that wrote it, whoever asks. A guest's does not,
 * since no token of the rematch is the creator's. Nor does any that an erasure may be clearing.
 */
const keptMetadata = ({
  hostId,
  metadata,
  players,
}: Game): Partial<Pick<Game, 'hostId' | 'metadata'>> =>
  hostId === null || metadata === null || players.some((player) => player?.isErased)
    ? {}
    : { hostId, metadata };

function requireRematchable({ game, held }: WriteContext): void {
  if (held.length === 0) throw holdsNoSeat();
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
  const { game, held, entryContext } = context;
  const { type, options, visibility, clock, rated, unratedReason, wallet } = game;
  const players = participantsOf(context);
  const entropy = entryContext.entropy ?? undefined;
  const created = newGames.draw({
    type,
    options,
    visibility,
    clock,
    rated,
    unratedReason,
    wallet,
    players,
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
    also: [...announced.also, ...admission.also, ...(enrol?.(created.game) ?? [])],
  };
}

function accept(
  context: WriteContext,
  game: Game,
  now: number,
  admitTo: Admit,
): Decision & Admission {
  const participants = participantsOf(context);
  const isSeated = participants.every(
    (participant, seat) => participant === null || game.players[seat] !== null,
  );
  if (!isSeated && isOver(game))
    throw refusalProblem({
      ...GAME_OVER,
      detail: 'The rematch was called off. Create a new game.',
    });
  const change = sitDown(
    context.rules,
    game,
    participants,
    entryContextOf(game, now, context.entryContext.entropy ?? undefined),
  );

  const holders = change.game.players.map((player, seat) =>
    participants[seat]?.kind === 'guest' ? player?.holder : NO_TOKEN,
  );
  const holder =
    context.caller.kind === 'game' ? holders.find((number) => number !== NO_TOKEN) : null;
  return { change, ...admitTo(change, holder ?? null) };
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  admissions: Admissions;
  newGames: NewGames;
  botGames: BotGames;
  resources: Resources;
  now: () => number;
}>;

type Rematching = Readonly<{ request: WriteRequest; address: string; admit: Admit }>;

type Found = Decision & Readonly<{ context: WriteContext; rematchId: string }>;

function offerOrFind(
  needs: Needs,
  { request, admit }: Rematching,
  enrol?: Enrol,
): Promise<(Decision & Admission) | Found> {
  return needs.games.change(request.gameId, (game) => {
    const context = writeContextOf(needs, game, request);
    requireRematchable(context);
    const { rematchId } = game;
    return rematchId === null
      ? offer(needs.newGames, context, admit, enrol)
      : { change: unchanged(game), context, rematchId };
  });
}

async function seatInRematch(needs: Needs, rematching: Rematching): Promise<Admission> {
  const { games, botGames, resources, now } = needs;
  const { request, address, admit } = rematching;
  const ended = await games.get(request.gameId);
  const isNew = ended.rematchId === null;
  if (isNew) await resources.require(ended);
  const first =
    isNew && hasBots(ended)
      ? await botGames.admit(address, (enrol) => offerOrFind(needs, rematching, enrol))
      : await offerOrFind(needs, rematching);
  if ('memo' in first) return first;
  return games.change(first.rematchId, (game) => accept(first.context, game, now(), admit));
}

/** The first call makes the rematch; each later one seats its caller there, or shows them their seats. */
export const rematch = (needs: Needs, request: WriteRequest, address: string): Promise<Admitted> =>
  needs.admissions.admit(request, (admit) => seatInRematch(needs, { request, address, admit }));
