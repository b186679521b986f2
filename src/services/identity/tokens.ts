import { timingSafeEqual } from 'node:crypto';
import { hmacSha256 } from '../../domain/core/hmac.js';
import { derivedId } from '../../domain/core/player.js';
import { callerKey, type TokenCaller } from '../core/caller.js';

const TOKEN = /^(game|tournament)\.([0-9a-f-]{36})\.(0|[1-9]\d{0,8})\.[\w-]{43}$/;

/** The tokens of games and tournaments are signed rather than stored, so a retried create can give the same one again. */
export class GameTokens {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  issue(caller: TokenCaller): string {
    // A tournament's claim begins with its kind, so neither kind's signature fits the other.
    const claim = callerKey(caller);
    const signed = `${claim}.${hmacSha256(this.#secret, claim, 'base64url')}`;
    return caller.kind === 'game' ? `game.${signed}` : signed;
  }

  /**
   * Keyed, so that nobody can tell from a player's id whether it is a user whose id they guess.
   * `generation` counts the user's erasures, which `UserIds` looks up.
   */
  externalPlayerId(ownerId: string, externalId: string, generation: number): string {
    const claim = `external${generation === 0 ? '' : generation}:${ownerId}:${externalId}`;
    return derivedId(hmacSha256(this.#secret, claim, 'hex'));
  }

  /** Stands for an address where its share of the server is kept, so that no address is stored. */
  shareKeyOf(address: string): string {
    return hmacSha256(this.#secret, `share:${address}`, 'base64url');
  }

  /** What lets somebody into the private game or tournament with this id. */
  invitationTo(id: string): string {
    return hmacSha256(this.#secret, `invitation:${id}`, 'base64url');
  }

  isInvitationTo(id: string, text: string): boolean {
    const [given, right] = [Buffer.from(text), Buffer.from(this.invitationTo(id))];
    return given.length === right.length && timingSafeEqual(given, right);
  }

  verify(token: string): TokenCaller | null {
    const [, kind, id, number] = TOKEN.exec(token) ?? [];
    if (id === undefined) return null;
    const holder = Number(number);
    const caller: TokenCaller =
      kind === 'game'
        ? { kind, gameId: id, holder }
        : { kind: 'tournament', tournamentId: id, holder };
    return timingSafeEqual(Buffer.from(token), Buffer.from(this.issue(caller))) ? caller : null;
  }
}
