import {
  avatarWrite,
  deleteAccountWrite,
  ownPasswordWrite,
  type Session,
} from '../../store/identity/accounts.js';
import { DEFAULT_AVATAR, requireDrawable, type Avatar } from '../identity/avatars.js';
import type { Context } from '../context.js';
import { leaveAll } from '../lobby/deleted-accounts.js';
import { ratingsOf, type RatingView } from '../standings/players.js';
import { invalidField, problem } from '../core/problem.js';
import { renamingNews } from '../cluster/relay.js';
import type { Sessions } from '../identity/sessions.js';
import type { SignIn } from '../identity/sign-in.js';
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

/** What somebody who is signed in does with their account. */
export class Accounts {
  readonly #context: Context;
  readonly #sessions: Sessions;
  readonly #signIn: SignIn;
  readonly #wallets: Wallets;

  constructor(context: Context, sessions: Sessions, signIn: SignIn, wallets: Wallets) {
    this.#context = context;
    this.#sessions = sessions;
    this.#signIn = signIn;
    this.#wallets = wallets;
  }

  async profile({ player: { id, name } }: Session): Promise<Profile> {
    const { store } = this.#context;
    const avatar = ((await store.players.avatar(id)) as Avatar | null) ?? DEFAULT_AVATAR;
    const holdings = await this.#wallets.holdings(id);
    return { id, name, ...holdings, avatar, ratings: await ratingsOf(store, id) };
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
      await this.#context.store.commit(write);
      return this.profile(session);
    }

    if (currentPassword === undefined)
      throw invalidField('currentPassword', 'A new password needs the current one too.');
    if ((await this.#signIn.check({ name, password: currentPassword }, address)) === null) {
      throw problem('forbidden', 'The current password is wrong.');
    }
    const passwordHash = await this.#signIn.hash(password, address);
    await this.#sessions.endBy([...write, ...ownPasswordWrite(session, passwordHash)]);
    if (!(await this.#sessions.isLive(session))) {
      throw problem('unauthenticated', 'This session was ended meanwhile. Sign in again.');
    }
    return this.profile(session);
  }

  async delete({ player: { id } }: Session): Promise<void> {
    await leaveAll(this.#context, id);
    await this.#sessions.endBy([
      ...deleteAccountWrite(id, `Deleted player ${id.slice(0, 8)}`),
      ...renamingNews(this.#context),
    ]);
    await this.#context.games.refresh();
    // Again, for a game that one of its sessions entered meanwhile.
    await leaveAll(this.#context, id);
  }
}
