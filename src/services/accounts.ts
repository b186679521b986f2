import { rulesOf } from '../domain/catalog.js';
import { unchanged } from '../domain/entries.js';
import { isRefusal, seatsWhere } from '../domain/rules.js';
import { quit } from '../domain/seating.js';
import { avatarWrite, deleteAccountWrite, passwordWrite, type Session } from '../store/accounts.js';
import { DEFAULT_AVATAR, requireDrawable, type Avatar } from './avatars.js';
import type { Context } from './context.js';
import { occasionIn } from './game-writes.js';
import { ratingsOf, type RatingView } from './players.js';
import { invalidField, problem } from './problem.js';
import type { Sessions } from './sessions.js';
import type { SignIn } from './sign-in.js';

export type Profile = Readonly<{
  id: string;
  name: string;
  avatar: Avatar;
  ratings: readonly RatingView[];
}>;

export type ProfileChange = Readonly<{
  avatar?: Avatar | null;
  password?: string;
  currentPassword?: string;
}>;

/** What somebody who is signed in does with their account. */
export class Accounts {
  readonly #context: Context;
  readonly #sessions: Sessions;
  readonly #signIn: SignIn;

  constructor(context: Context, sessions: Sessions, signIn: SignIn) {
    this.#context = context;
    this.#sessions = sessions;
    this.#signIn = signIn;
  }

  async profile({ player: { id, name } }: Session): Promise<Profile> {
    const { store } = this.#context;
    const avatar = ((await store.players.avatar(id)) as Avatar | null) ?? DEFAULT_AVATAR;
    return { id, name, avatar, ratings: await ratingsOf(store, id) };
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
    await this.#sessions.endBy([
      ...write,
      ...passwordWrite(id, await this.#signIn.hash(password, address), session.id),
    ]);
    return this.profile(session);
  }

  async delete({ player: { id } }: Session): Promise<void> {
    const { store, games } = this.#context;
    // Nobody could move for the account afterwards, so its opponents would wait for ever.
    for (const gameId of await store.lobby.unfinishedOf(id)) await this.#leave(gameId, id);
    await this.#sessions.endBy(deleteAccountWrite(id, `Deleted player ${id.slice(0, 8)}`));
    await games.refresh();
  }

  async #leave(gameId: string, playerId: string): Promise<void> {
    const { games, now } = this.#context;
    await games.change(gameId, (game) => {
      const quitter = {
        seats: seatsWhere(game.players, (player) => player?.id === playerId),
        isWhole: true,
        isHost: false,
      };
      const change = quit(rulesOf(game.type), game, quitter, occasionIn(game, now()));
      return { change: isRefusal(change) ? unchanged(game) : change };
    });
  }
}
