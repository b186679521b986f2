import { deletedName, type Session } from '../../domain/core/player.js';
import { avatarWrite, deleteAccountWrite, programWrite } from '../../store/accounts/profile.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { Write } from '../../store/core/statement.js';
import { endKeysWrite, ownPasswordWrite } from '../../store/identity/accounts.js';
import type { PlayerReads } from '../../store/standings/player-reads.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import { renamingNews } from '../cluster/relay.js';
import type { Games } from '../core/games.js';
import { invalidField, problem } from '../core/problem.js';
import { RateLimiter, type RateLimits } from '../core/rate-limiter.js';
import { DEFAULT_AVATAR, requireDrawable, type Avatar } from '../identity/avatars.js';
import { endedMeanwhile, type Sessions } from '../identity/sessions.js';
import type { SignIn } from '../identity/sign-in.js';
import type { DeletedAccounts } from '../lobby/deleted-accounts.js';
import { ratingsOf, type RatingView } from '../standings/players.js';
import type { Erasure } from '../users/erasure.js';
import type { Holdings, Wallets } from '../wallets/wallets.js';

export type Profile = Holdings &
  Readonly<{
    id: string;
    name: string;
    program?: true;
    admin?: true;
    avatar: Avatar;
    ratings: readonly RatingView[];
  }>;

type ProfileChange = Readonly<{
  avatar?: Avatar | null;
  program?: boolean;
  password?: string;
  currentPassword?: string;
}>;

// Each change empties every node's cache of games.
const PROGRAM_RATE = {
  max: 10,
  windowMs: 60 * 60_000,
  description: 'changes of "program" an hour for each account',
};

type Needs = Readonly<{
  games: Games;
  sessions: Sessions;
  signIn: SignIn;
  wallets: Wallets;
  deletedAccounts: DeletedAccounts;
  erasure: Erasure;
  playerReads: PlayerReads;
  ratingReads: RatingReads;
  writer: Writer;
  cluster: Cluster;
  rateLimits: RateLimits;
}>;

/** What somebody who is signed in does with their account. */
export class Accounts {
  readonly #needs: Needs;
  readonly #programChanges: RateLimiter;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#programChanges = new RateLimiter(PROGRAM_RATE, needs.rateLimits);
  }

  async profile({ player: { id, name, program }, isAdmin }: Session): Promise<Profile> {
    const { playerReads, ratingReads, wallets } = this.#needs;
    const avatar = ((await playerReads.avatar(id)) as Avatar | null) ?? DEFAULT_AVATAR;
    const holdings = await wallets.holdings(id);
    const ratings = await ratingsOf(ratingReads, id);
    return { id, name, program, admin: isAdmin || undefined, ...holdings, avatar, ratings };
  }

  async change(session: Session, change: ProfileChange, address: string): Promise<Profile> {
    const { games, sessions, writer, cluster } = this.#needs;
    const { player } = session;
    const { avatar, password, program = player.program ?? false } = change;
    const changesProgram = program !== (player.program ?? false);
    if (avatar) await requireDrawable(avatar);
    const write = [
      ...(avatar === undefined ? [] : avatarWrite(player.id, avatar)),
      ...(await this.#passwordWrite(session, change, address)),
    ];
    if (changesProgram) {
      await this.#programChanges.take(player.id);
      write.push(...programWrite(player.id, program), ...renamingNews(cluster));
    }

    // Cached sessions and cached games both hold whether the account is a program.
    if (password === undefined && !changesProgram) await writer.write(write);
    else await sessions.endBy(player.id, write);
    if (changesProgram) await games.refresh();
    if (password !== undefined && !(await sessions.isLive(session))) throw endedMeanwhile();
    return this.profile({ ...session, player: { ...player, program: program || undefined } });
  }

  async delete({ player }: Session, address: string): Promise<void> {
    const { id } = player;
    const { games, sessions, deletedAccounts, erasure, cluster } = this.#needs;
    // A back end that is still running would seat users as fast as they are erased.
    await sessions.endBy(id, endKeysWrite(id));
    // While the account is still there, so that it can ask again if this is cut short.
    await erasure.eraseAllOf(player, address);
    await deletedAccounts.leaveAll(id);
    await sessions.endBy(id, [
      ...deleteAccountWrite(id, deletedName(id)),
      ...renamingNews(cluster),
    ]);
    await games.refresh();
    // One of the account's sessions may have entered another game meanwhile.
    await deletedAccounts.leaveAll(id);
    await erasure.eraseAllOf(player, address);
  }

  async #passwordWrite(
    session: Session,
    { password, currentPassword }: ProfileChange,
    address: string,
  ): Promise<Write> {
    if (password === undefined) return [];
    if (currentPassword === undefined)
      throw invalidField('currentPassword', 'A new password needs the current one too.');
    const { signIn } = this.#needs;
    const credentials = { name: session.player.name, password: currentPassword };
    if ((await signIn.check(credentials, address)) === null)
      throw problem('forbidden', 'The current password is wrong.');
    return ownPasswordWrite(session, await signIn.hash(password, address));
  }
}
