import type { EnginePool } from '../../bots/engine-pool.js';
import { hasBots, type BotLevel, type BotOrder } from '../../domain/core/bots.js';
import type { Catalog } from '../../domain/core/catalog.js';
import type { Change, GameSettings, Metadata, Participant } from '../../domain/core/game.js';
import { seatingError, settingsError } from '../../domain/core/game-settings.js';
import type { Rules } from '../../domain/core/rules.js';
import { create, type Setup } from '../../domain/core/seating.js';
import type { BotGames, Enrol } from '../bots/bot-games.js';
import { accountIdOf, type Caller } from '../core/caller.js';
import type { Games } from '../core/games.js';
import { GameIds } from '../core/game-ids.js';
import type { KeyedRequest } from '../core/idempotency.js';
import { invalidField } from '../core/problem.js';
import type { Resources } from '../core/resources.js';
import { Seeds } from '../core/seeds.js';
import type { UserIds } from '../identity/user-ids.js';
import type { Admission, Admissions, Admit, Admitted } from './admissions.js';
import type { Challenges } from './challenges.js';
import { participantsFor, type SeatOrder } from './participants.js';

/** Already checked against the type's schemas. */
export type GameOrder = GameSettings &
  Readonly<{ type: string; players: readonly SeatOrder[]; metadata?: Metadata; entropy?: string }>;

type Draft = Omit<Setup, 'id' | 'seed'> & Readonly<{ type: string; entropy?: string }>;

type CreateRequest = Readonly<{ order: GameOrder; caller: Caller; address: string }>;

/** V8 is several times slower at a spread that adds fields, and every create would pay for it. */
const withFields = <Base extends object, Added extends object>(
  base: Base,
  added: Added,
): Base & Added => Object.assign({}, base, added);

export function requireSettings(rules: Rules, settings: GameSettings, seatCount: number): void {
  const error = settingsError(rules, settings, seatCount);
  if (error !== null) throw invalidField(error.path, error.message);
}

export function requireSeatable(
  participant: Participant,
  others: readonly (Participant | null)[],
  settings: Pick<GameSettings, 'rated' | 'wallet'>,
  path: string,
): void {
  const error = seatingError(participant, others, settings);
  if (error !== null) throw invalidField(path, error);
}

function requireLevel(pool: EnginePool, rules: Rules, level: BotLevel, path: string): void {
  const levels = pool.levelsFor(rules);
  if (levels.includes(level)) return;
  const cause = rules.uci && level === 'expert' ? 'Stockfish was not found on this server. ' : '';
  const offer = levels.length === 0 ? 'no bots' : `the bot levels ${levels.join(', ')}`;
  const isLacking = rules.page && levels.length > 0 && ['medium', 'hard'].includes(level);
  const remedy = isLacking
    ? ' For more, its definition needs module, and with a view also redeal.'
    : '';
  throw invalidField(path, `${cause}${rules.title} has ${offer}.${remedy}`);
}

/** `prefix` is the path of the order's fields, such as `players.1.`. */
export function requireBotOrder(
  pool: EnginePool,
  rules: Rules,
  { bot, elo }: BotOrder,
  prefix: string,
): void {
  requireLevel(pool, rules, bot, `${prefix}bot`);
  if (elo === undefined || (rules.uci && bot === 'expert')) return;
  const message = rules.uci
    ? 'Only the level expert takes an Elo.'
    : `No bot of ${rules.title} takes an Elo. Choose its strength by its level.`;
  throw invalidField(`${prefix}elo`, message);
}

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  admissions: Admissions;
  botGames: BotGames;
  challenges: Challenges;
  enginePool: EnginePool;
  resources: Resources;
  userIds: UserIds;
  now: () => number;
}>;

export class NewGames {
  readonly #needs: Needs;
  readonly #ids = new GameIds();
  readonly #seeds = new Seeds();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** A game with its id and seed, not yet stored. */
  draw(draft: Draft): Change {
    const clockTime = this.#needs.now();
    const { id, createdAt } = this.#ids.next(clockTime);
    return create(
      this.#needs.catalog.rulesOf(draft.type),
      withFields(draft, { id, seed: this.#seeds.next() }),
      { at: createdAt, clockTime, entropy: draft.entropy ?? null },
    );
  }

  create(
    order: GameOrder,
    caller: Caller,
    keyed: KeyedRequest | null,
    address: string,
  ): Promise<Admitted> {
    const request = { order, caller, address };
    return this.#needs.admissions.admit({ caller, keyed }, (admit) => this.#create(request, admit));
  }

  async #create({ order, caller, address }: CreateRequest, admit: Admit): Promise<Admission> {
    const { catalog, botGames, challenges, resources, userIds } = this.#needs;
    requireSettings(catalog.rulesOf(order.type), order, order.players.length);
    this.#requireLevels(order);
    await resources.require(order);
    const players = await participantsFor(userIds, caller, order.players);
    const invited = await challenges.invitedBy(caller, order.players);
    const expected = players.map((player, seat) => player ?? invited[seat] ?? null);
    expected.forEach((participant, seat) => {
      if (participant !== null)
        requireSeatable(participant, expected.slice(0, seat), order, `players.${seat}`);
    });
    const draft = withFields(order, { players, invited, hostId: accountIdOf(caller) });
    return challenges.admit({ invited, caller, address }, (invite) =>
      hasBots(draft)
        ? botGames.admit(address, (enrol) => this.#store(draft, admit, [invite, enrol]))
        : this.#store(draft, admit, [invite]),
    );
  }

  async #store(draft: Draft, admit: Admit, enrolments: readonly Enrol[]): Promise<Admission> {
    const change = this.draw(draft);
    const admission = admit(change, 0);
    const also = [...admission.also, ...enrolments.flatMap((enrol) => enrol(change.game))];
    await this.#needs.games.add({ change, also });
    return admission;
  }

  #requireLevels({ type, players }: GameOrder): void {
    const { catalog, enginePool } = this.#needs;
    players.forEach((order, seat) => {
      if (typeof order !== 'string' && 'bot' in order)
        requireBotOrder(enginePool, catalog.rulesOf(type), order, `players.${seat}.`);
    });
  }
}
