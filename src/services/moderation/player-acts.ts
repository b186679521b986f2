import type { Session } from '../../domain/core/player.js';
import type { AdminAct } from '../../domain/moderation/admin-act.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import { WriteConflictError } from '../../store/core/errors.js';
import type { Write } from '../../store/core/statement.js';
import { passwordWrite } from '../../store/identity/accounts.js';
import { banWrite, unbanWrite } from '../../store/moderation/bans.js';
import type { DossierReads } from '../../store/moderation/dossiers.js';
import { renamingWrite } from '../../store/moderation/renamings.js';
import { renamingNews } from '../cluster/relay.js';
import type { Games } from '../core/games.js';
import { invalidField, Problem, problem } from '../core/problem.js';
import { randomPassword } from '../identity/passwords.js';
import type { Sessions } from '../identity/sessions.js';
import { accountNameTaken, type SignIn } from '../identity/sign-in.js';
import type { Aftermath } from './aftermath.js';
import type { Dossiers, DossierView } from './dossiers.js';
import { logLineWrite } from './log-line.js';
import type { SanctionNews } from './sanction-news.js';

type PlayerChange = Readonly<{ name?: string; banned?: boolean; reason?: string }>;

/** Who acts on whom, and from where. */
type Act = Readonly<{ admin: Session; playerId: string; address: string }>;

const refusal = (reason: string, detail: string): Problem =>
  new Problem({ code: 'forbidden', reason, detail });

/** No admin can lock another out, or become them. */
function requireSubject({ name, kind, deleted, admin }: DossierView): void {
  if (kind === 'bot') throw refusal('is-bot', `${name} is one of this server's own bots.`);
  if (deleted) throw refusal('player-deleted', 'This player has been deleted.');
  if (admin)
    throw refusal(
      'is-admin',
      `${name} is an admin. The operator can undo that with "parlour admin revoke NAME".`,
    );
}

type Needs = Readonly<{
  aftermath: Aftermath;
  dossiers: Dossiers;
  sanctionNews: SanctionNews;
  games: Games;
  sessions: Sessions;
  signIn: SignIn;
  dossierReads: DossierReads;
  cluster: Cluster;
  now: () => number;
}>;

/** What an admin does to a player. */
export class PlayerActs {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** What is so already is not done, or logged, again. */
  async change(act: Act, change: PlayerChange): Promise<DossierView> {
    const { aftermath, dossiers } = this.#needs;
    if (change.reason !== undefined && change.banned !== true)
      throw invalidField('reason', 'A reason goes with "banned": true.');
    // Read first, so that an unknown id takes no lock.
    const { id } = await dossiers.get(act.playerId);
    await aftermath.follow(id, act.address, async () => {
      const player = await dossiers.get(id);
      const write = [
        ...this.#banWrite(act, player, change),
        ...(await this.#nameWrite(act, player, change)),
      ];
      if (write.length === 0) return;
      await this.#store(id, write).catch((error: unknown) => {
        const { name } = change;
        throw error instanceof WriteConflictError && name ? accountNameTaken(name) : error;
      });
    });
    return dossiers.get(id);
  }

  async resetPassword(act: Act): Promise<Readonly<{ password: string }>> {
    const { dossiers, sessions, signIn } = this.#needs;
    const player = await dossiers.get(act.playerId);
    requireSubject(player);
    if (player.kind !== 'account')
      throw refusal('is-guest', `${player.name} is a guest, and has no password.`);
    const password = randomPassword();
    await sessions.endBy(player.id, [
      ...passwordWrite(player.id, await signIn.hash(password, act.address)),
      ...this.#logged(act, 'reset-password'),
    ]);
    return { password };
  }

  #banWrite(act: Act, player: DossierView, { banned, reason }: PlayerChange): Write {
    if (banned === undefined || banned === player.banned) return [];
    if (!banned) return [...unbanWrite(player.id), ...this.#logged(act, 'unban')];
    requireSubject(player);
    return [...banWrite(player.id, reason ?? null, this.#needs.now()), ...this.#logged(act, 'ban')];
  }

  async #nameWrite(act: Act, player: DossierView, { name }: PlayerChange): Promise<Write> {
    if (name === undefined || name === player.name) return [];
    const { dossierReads, now } = this.#needs;
    if (player.id !== act.admin.player.id) requireSubject(player);
    const isKnownByName = player.kind === 'guest' && player.ownerId === null;
    if (isKnownByName && (await dossierReads.hasOtherGuest(name, player.id)))
      throw problem('name-taken', `Another guest has the name ${name} already. Choose another.`);
    const renaming = { playerId: player.id, formerName: player.name, at: now() };
    return [...renamingWrite(renaming, name), ...this.#logged(act, 'rename')];
  }

  #logged({ admin, playerId }: Act, action: AdminAct['action']): Write {
    return logLineWrite({ adminId: admin.player.id, action, playerId }, this.#needs.now());
  }

  async #store(playerId: string, write: Write): Promise<void> {
    const { sanctionNews, sessions, games, cluster } = this.#needs;
    const news = [...sanctionNews.tell(playerId), ...renamingNews(cluster)];
    try {
      await sessions.endBy(playerId, [...write, ...news]);
      await sanctionNews.learn(playerId);
    } catch (error) {
      // A commit can fail after it has reached the disk.
      sanctionNews.learnEventually(playerId);
      throw error;
    }
    // It also waits for the writes that were decided before, and may have seated the player.
    await games.refresh();
  }
}
