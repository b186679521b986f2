import type { Catalog } from '../../domain/core/catalog.js';
import type { Write } from '../../store/core/statement.js';
import type { Caller, TournamentCaller } from '../core/caller.js';
import type { Idempotency, KeyedRequest } from '../core/idempotency.js';
import { banned, type Sanctions } from '../core/sanctions.js';
import { isOrganiser } from './access.js';
import type { Director } from './director.js';
import type { Addition, Recorder } from './recorder.js';
import type { Tournament } from './tournament.js';
import type { TournamentCache } from './tournament-cache.js';
import { viewTournament } from './viewing.js';
import type { TournamentView } from './views.js';

export type TournamentRequest = Readonly<{
  tournamentId: string;
  caller: Caller;
  keyed: KeyedRequest | null;
  address: string;
}>;

/** Stores a write with its `receipt`, and gives the same memo: what it takes to answer a retry. */
type Act<Memo> = (tournament: Tournament, receipt: (memo: Memo) => Write) => Promise<Memo>;

type Needs = Readonly<{
  catalog: Catalog;
  director: Director;
  tournamentCache: TournamentCache;
  recorder: Recorder;
  idempotency: Idempotency;
  sanctions: Sanctions;
}>;

export const withReceipt = (addition: Addition, receipt: Write): Addition => ({
  ...addition,
  also: [...(addition.also ?? []), ...receipt],
});

/** The way of every write to a tournament: decided under its lock, stored once, and followed up. */
export class TournamentWrites {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async write<Memo>(request: TournamentRequest, act: Act<Memo>): Promise<Memo> {
    const { tournamentId: id, caller, keyed } = request;
    const { director, tournamentCache, idempotency, sanctions } = this.#needs;
    const key = idempotency.keyOf<Memo>(keyed);
    // Read first, so that an unknown id takes no lock, and deleted entrants do not count in the write.
    const known = await director.settled(id);
    if (isOrganiser(known, caller) && sanctions.hasBan(known.record.organiserId))
      throw banned("This tournament's organiser is banned from this server.");
    return director
      .exclusively(id, async () =>
        act(await tournamentCache.latest(id), (memo) => key.receipt(memo)),
      )
      .catch((error: unknown) => key.recover(error));
  }

  /** For a write that is one addition. */
  async add(
    request: TournamentRequest,
    additionTo: (tournament: Tournament) => Addition | Promise<Addition>,
  ): Promise<TournamentView> {
    await this.write<null>(request, async (tournament, receipt) => {
      const addition = withReceipt(await additionTo(tournament), receipt(null));
      await this.#needs.recorder.add(tournament.id, addition);
      return null;
    });
    return this.answer(request.tournamentId, request.caller);
  }

  /**
   * The tournament with all that follows from a write, such as the games of its first round.
   * `bearer` is the token that the answer hands out, if any.
   */
  async answer(id: string, caller: Caller, bearer?: TournamentCaller): Promise<TournamentView> {
    const { catalog, director, tournamentCache } = this.#needs;
    await director.wake(id);
    const callers =
      bearer === undefined ? [caller] : caller.kind === 'account' ? [caller, bearer] : [bearer];
    return viewTournament(catalog, await tournamentCache.latest(id), ...callers);
  }
}
