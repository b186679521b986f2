import type { EnginePool } from '../../bots/engine-pool.js';
import { botBeside } from '../../domain/core/bots.js';
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isWaiting, type Participant } from '../../domain/core/game.js';
import { sitDown } from '../../domain/core/seating.js';
import { MAX_ENTRIES } from '../../domain/tournaments/limits.js';
import type { LoggedEntrant } from '../../domain/tournaments/log/lines.js';
import { checkEntries } from '../../domain/tournaments/plan.js';
import { isWithdrawn } from '../../domain/tournaments/tournament.js';
import type { Write } from '../../store/core/statement.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import type { Caller } from '../core/caller.js';
import type { Games } from '../core/games.js';
import { invalidField, limitReached, problem, unlessGone, type Problem } from '../core/problem.js';
import type { Sanctions } from '../core/sanctions.js';
import { entryContextOf } from '../core/write-context.js';
import type { GameTokens } from '../identity/tokens.js';
import type { UserIds } from '../identity/user-ids.js';
import { arrivalOf } from '../lobby/participants.js';
import {
  plays,
  refuseOtherToken,
  requireNotOver,
  requireOrganiser,
  requirePlan,
} from './access.js';
import { entryOf } from './entries.js';
import { isSamePerson, requireBot, requireEnterable } from './entry-checks.js';
import type { Recorder } from './recorder.js';
import type { Tournament } from './tournament.js';
import { withReceipt, type TournamentRequest, type TournamentWrites } from './tournament-writes.js';
import type { EntryOrder, JoinedTournament } from './views.js';

type Memo = Readonly<{ entrant: number; isGuest: boolean }>;

function enteredTwice(tournament: Tournament, caller: Caller, entrant: LoggedEntrant): Problem {
  const { name } = tournament.people.participantOf(entrant.player);
  if (!plays(tournament, caller, entrant))
    return problem('name-taken', `Somebody has entered as ${name}. Choose another name.`);
  const detail = isWithdrawn(entrant)
    ? 'has withdrawn, and cannot come back'
    : 'has already entered';
  return problem('already-entered', `${name} ${detail}.`);
}

function requireRoom({ log }: Tournament): void {
  if (log.status === 'running' && log.plan.format !== 'swiss')
    throw problem(
      'tournament-started',
      'This tournament has started. Only a Swiss takes late entries.',
    );
  if (log.status === 'running' && log.round === log.plan.rounds)
    throw problem('tournament-started', 'The last round of this tournament has started.');
  requirePlan(checkEntries(log.plan, log.entrants.size + 1));
  if (log.entries.length >= MAX_ENTRIES)
    throw limitReached(
      `${MAX_ENTRIES} entries in a tournament, counting those that were withdrawn`,
    );
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  tournamentWrites: TournamentWrites;
  recorder: Recorder;
  enginePool: EnginePool;
  userIds: UserIds;
  tokens: GameTokens;
  ratingReads: RatingReads;
  sanctions: Sanctions;
  now: () => number;
}>;

/** Joining a tournament. */
export class Entering {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async join(request: TournamentRequest, order: EntryOrder): Promise<JoinedTournament> {
    const { tournamentWrites, tokens } = this.#needs;
    const { tournamentId, caller } = request;
    const { entrant, isGuest } = await tournamentWrites.write<Memo>(
      request,
      (tournament, receipt) => this.#join(tournament, caller, order, receipt),
    );
    if (!isGuest) return { ...(await tournamentWrites.answer(tournamentId, caller)), entrant };
    const bearer = { kind: 'tournament', tournamentId, holder: entrant } as const;
    const view = await tournamentWrites.answer(tournamentId, caller, bearer);
    return { ...view, entrant, token: tokens.issue(bearer) };
  }

  async #join(
    tournament: Tournament,
    caller: Caller,
    order: EntryOrder,
    receipt: (memo: Memo) => Write,
  ): Promise<Memo> {
    const { recorder } = this.#needs;
    const { id, record, log, entrants, people } = tournament;
    refuseOtherToken(tournament, caller);
    const participant = await this.#participantFor(tournament, caller, order);
    requireNotOver(tournament);
    const same = entrants.find(({ player }) => isSamePerson(player, participant));
    if (same?.status === 'invited') {
      const memo = { entrant: same.number, isGuest: false };
      await this.#acceptChallenges(tournament, same.number, participant);
      await recorder.add(id, {
        lines: [{ kind: 'accepted', entrant: same.number }],
        also: receipt(memo),
      });
      return memo;
    }
    if (same !== undefined) throw enteredTwice(tournament, caller, same);
    requireRoom(tournament);
    const others = entrants.map(({ player }) => people.participantOf(player));
    requireEnterable(participant, others, record, 'name');

    // A number is never given twice, or the token of one who withdrew would play the newcomer.
    const number = log.entries.length + 1;
    const memo = { entrant: number, isGuest: participant.kind === 'guest' };
    const newcomer = { participant, number, holder: number, status: 'entered' } as const;
    await recorder.add(
      id,
      withReceipt(await entryOf(this.#needs, record, [newcomer]), receipt(memo)),
    );
    return memo;
  }

  async #participantFor(
    tournament: Tournament,
    caller: Caller,
    { bot, elo, ...named }: EntryOrder,
  ): Promise<Participant> {
    const { catalog, enginePool, userIds } = this.#needs;
    const { record, log, people } = tournament;
    if (bot === undefined && elo !== undefined)
      throw invalidField('elo', 'Only a bot takes an Elo.');
    if (bot === undefined) return arrivalOf(userIds, caller, named);
    requireOrganiser(tournament, caller);
    if ((named.name ?? named.externalId) !== undefined)
      throw invalidField('bot', 'Send a bot or a name, but not both.');
    requireBot(enginePool, catalog.rulesOrStandIn(record.type), record, { bot, elo }, '');
    return botBeside(
      log.entries.map((player) => people.participantOf(player)),
      { bot, elo },
    );
  }

  /** Joining is consent to every game, and so to the one that is already waiting. */
  async #acceptChallenges(
    { log }: Tournament,
    number: number,
    account: Participant,
  ): Promise<void> {
    const { catalog, games, now } = this.#needs;
    for (const gameId of log.openBoardOf(number)?.running.values() ?? []) {
      const accepting = games.change(gameId, (game) => {
        const rules = catalog.rulesToPlay(game);
        if (rules === undefined || !isWaiting(game)) return { change: unchanged(game) };
        const seats = (game.invited ?? []).map((one) => (one?.id === account.id ? account : null));
        return { change: sitDown(rules, game, seats, entryContextOf(game, now())) };
      });
      await unlessGone(accepting);
    }
  }
}
