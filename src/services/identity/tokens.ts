import { createHmac, createSecretKey, timingSafeEqual, type KeyObject } from 'node:crypto';
import { derivedId } from '../../domain/core/player.js';
import { callerKey, type GameCaller } from '../core/caller.js';

const GAME_TOKEN = /^game\.([0-9a-f-]{36})\.(0|[1-9]\d{0,8})\.[\w-]{43}$/;

/** Game tokens are signed rather than stored, so a retried create can give the same one again. */
export class GameTokens {
  readonly #secret: KeyObject;

  constructor(secret: Buffer) {
    this.#secret = createSecretKey(secret);
  }

  issue(caller: GameCaller): string {
    const claim = callerKey(caller);
    return `game.${claim}.${createHmac('sha256', this.#secret).update(claim).digest('base64url')}`;
  }

  /**
   * Keyed, so that nobody can tell from a player's id whether it is a user whose id they guess.
   * `generation` counts the user's erasures, which `UserIds` looks up.
   */
  externalPlayerId(ownerId: string, externalId: string, generation: number): string {
    const claim = `external${generation === 0 ? '' : generation}:${ownerId}:${externalId}`;
    return derivedId(createHmac('sha256', this.#secret).update(claim).digest('hex'));
  }

  /** Stands for an address where its share of the server is kept, so that no address is stored. */
  shareKeyOf(address: string): string {
    return createHmac('sha256', this.#secret).update(`share:${address}`).digest('base64url');
  }

  verify(token: string): GameCaller | null {
    const [, gameId, holder] = GAME_TOKEN.exec(token) ?? [];
    if (gameId === undefined) return null;
    const caller: GameCaller = { kind: 'game', gameId, holder: Number(holder) };
    return timingSafeEqual(Buffer.from(token), Buffer.from(this.issue(caller))) ? caller : null;
  }
}
