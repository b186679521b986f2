import { createHmac, createSecretKey, timingSafeEqual, type KeyObject } from 'node:crypto';
import { callerKey, type GameCaller } from './caller.js';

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

  verify(token: string): GameCaller | null {
    const [, gameId, joinedAt] = GAME_TOKEN.exec(token) ?? [];
    if (gameId === undefined) return null;
    const caller: GameCaller = { kind: 'game', gameId, joinedAt: Number(joinedAt) };
    return timingSafeEqual(Buffer.from(token), Buffer.from(this.issue(caller))) ? caller : null;
  }
}
