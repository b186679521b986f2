import { randomBytes } from 'node:crypto';
import { hasBots } from '../../domain/core/bots.js';
import type { Change, Participant, GameSettings } from '../../domain/core/game.js';
import type { Rules } from '../../domain/core/rules.js';
import { create, type Setup } from '../../domain/core/seating.js';
import { seatingError, settingsError } from '../../domain/core/game-settings.js';
import { admit, type Admission, type Admitted } from './admissions.js';
import type { BotGames, Enrol } from '../bots/bot-games.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import type { Context } from '../context.js';
import { GameIds } from '../core/game-ids.js';
import { requireWords } from '../core/resources.js';
import type { KeyedRequest } from '../core/idempotency.js';
import { invalidField } from '../core/problem.js';
import { participantsFor, type SeatOrder } from './participants.js';

/** Already checked against the type's schemas. */
export type GameOrder = GameSettings &
  Readonly<{ type: string; players: readonly SeatOrder[]; entropy?: string }>;

type Draft = Omit<Setup, 'id' | 'seed'> & Readonly<{ type: string; entropy?: string }>;

const SEED_BYTES = 32;

export function requireSettings(rules: Rules, terms: GameSettings, seatCount: number): void {
  const error = settingsError(rules, terms, seatCount);
  if (error !== null) throw invalidField(error.path, error.message);
}

export function requireSeatable(
  participant: Participant,
  others: readonly (Participant | null)[],
  terms: Pick<GameSettings, 'rated' | 'wallet'>,
  path: string,
): void {
  const error = seatingError(participant, others, terms);
  if (error !== null) throw invalidField(path, error);
}

export class NewGames {
  readonly #context: Context;
  readonly #botGames: BotGames;
  readonly #ids = new GameIds();

  constructor(context: Context, botGames: BotGames) {
    this.#context = context;
    this.#botGames = botGames;
  }

  /** A game with its id and seed, not yet stored. */
  draw(draft: Draft): Change {
    const clockTime = this.#context.now();
    const { id, createdAt } = this.#ids.next(clockTime);
    const seed = randomBytes(SEED_BYTES).toString('hex');
    return create(
      this.#context.catalog.rulesOf(draft.type),
      { ...draft, id, seed },
      { at: createdAt, clockTime, entropy: draft.entropy ?? null },
    );
  }

  create(
    order: GameOrder,
    caller: Caller,
    keyed: KeyedRequest | null,
    address: string,
  ): Promise<Admitted> {
    const { catalog, games, tokens } = this.#context;
    return admit(this.#context, { caller, keyed }, async (admitTo) => {
      requireSettings(catalog.rulesOf(order.type), order, order.players.length);
      this.#requireLevels(order);
      await requireWords(this.#context, order);
      const players = participantsFor(tokens, caller, order.players);
      players.forEach((participant, seat) => {
        if (participant !== null)
          requireSeatable(participant, players.slice(0, seat), order, `players.${seat}`);
      });
      const store = async (enrol?: Enrol): Promise<Admission> => {
        const change = this.draw({ ...order, players, hostId: accountIdOf(caller) });
        const admission = admitTo(change, 0);
        await games.add({ change, also: [...admission.also, ...(enrol?.(change.game) ?? [])] });
        return admission;
      };
      return hasBots({ players }) ? this.#botGames.admit(address, store) : store();
    });
  }

  #requireLevels({ type, players }: GameOrder): void {
    const rules = this.#context.catalog.rulesOf(type);
    const levels = this.#context.enginePool.levelsFor(rules);
    players.forEach((order, seat) => {
      if (typeof order === 'string' || !('bot' in order) || levels.includes(order.bot)) return;
      const cause = rules.engine?.uci ? 'Stockfish was not found on this server. ' : '';
      const offer = levels.length === 0 ? 'no bots' : `the bot levels ${levels.join(', ')}`;
      throw invalidField(`players.${seat}.bot`, `${cause}${rules.title} has ${offer}.`);
    });
  }
}
