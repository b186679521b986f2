import { deletedName, type Session } from '../../domain/core/player.js';
import { avatarWrite, deleteAccountWrite } from '../../store/accounts/profile.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import { endKeysWrite, ownPasswordWrite } from '../../store/identity/accounts.js';
import type { PlayerReads } from '../../store/standings/player-reads.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import { renamingNews } from '../cluster/relay.js';
import type { Games } from '../core/games.js';
import { invalidField, problem } from '../core/problem.js';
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
    avatar: Avatar;
    ratings: readonly RatingView[];
  }>;

type ProfileChange = Readonly<{
  avatar?: Avatar | null;
  password?: string;
  currentPassword?: string;
}>;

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
}>;

/** What somebody who is signed in does with their account. */
export class Accounts {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async profile({ player: { id, name } }: Session): Promise<Profile> {
    const { playerReads, ratingReads, wallets } = this.#needs;
    const avatar = ((await playerReads.avatar(id)) as Avatar | null) ?? DEFAULT_AVATAR;
    const holdings = await wallets.holdings(id);
    return { id, name, ...holdings, avatar, ratings: await ratingsOf(ratingReads, id) };
  }

  async change(
    session: Session,
    { avatar, password, currentPassword }: ProfileChange,
    address: string,
  ): Promise<Profile> {
    const { id, name } = session.player;
    if (avatar) await requireDrawable(avatar);
    const write = avatar === undefined ? [] : avatarWrite(id, avatar);
    if (password === undefined) {
      await this.#needs.writer.write(write);
      return this.profile(session);
    }

    if (currentPassword === undefined)
      throw invalidField('currentPassword', 'A new password needs the current one too.');
    if ((await this.#needs.signIn.check({ name, password: currentPassword }, address)) === null) {
      throw problem('forbidden', 'The current password is wrong.');
    }
    const passwordHash = await this.#needs.signIn.hash(password, address);
    await this.#needs.sessions.endBy(id, [...write, ...ownPasswordWrite(session, passwordHash)]);
    if (!(await this.#needs.sessions.isLive(session))) throw endedMeanwhile();
    return this.profile(session);
  }

  async delete({ player: { id } }: Session, address: string): Promise<void> {
    const { games, sessions, deletedAccounts, erasure, cluster } = this.#needs;
    // A back end that is still running would seat users as fast as they are erased.
    await sessions.endBy(id, endKeysWrite(id));
    // While the account is still there, so that it can ask again if this is cut short.
    await erasure.eraseAllOf(id, address);
    await deletedAccounts.leaveAll(id);
    await sessions.endBy(id, [
      ...deleteAccountWrite(id, deletedName(id)),
      ...renamingNews(cluster),
    ]);
    await games.refresh();
    // One of the account's sessions may have entered another game meanwhile.
    await deletedAccounts.leaveAll(id);
    await erasure.eraseAllOf(id, address);
  }
}
