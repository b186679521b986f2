// Tells the program that embeds Parlour of games that start and end.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Catalog } from '../../domain/core/catalog.js';
import { isOver, NO_TOKEN, type Change, type Game } from '../../domain/core/game.js';
import type { GameView } from '../../domain/core/view.js';
import { gameViewFor, NOBODY } from '../core/caller.js';
import type { Games } from '../core/games.js';
import type { Monitor } from '../core/monitor.js';

type Milestone = 'game.started' | 'game.ended';

export type GameListenerOptions = Readonly<{
  onGame?: (event: Readonly<{ type: Milestone; game: GameView }>) => unknown;
  /** A call that takes longer is logged, and a server that closes no longer waits for it. */
  slowListenerMs?: number;
}>;

type Needs = Readonly<{ catalog: Catalog; games: Games; monitor: Monitor }>;

/** Only an import creates a game whose guests neither a token nor an account plays. */
const isImport = ({ game, entries }: Change): boolean =>
  entries[0]?.kind === 'create' &&
  game.players.every(
    (player) => player?.kind === 'guest' && player.holder === NO_TOKEN && player.ownerId === null,
  );

function milestonesOf(change: Change): Milestone[] {
  const { game, entries } = change;
  if (entries.length === 0 || isImport(change)) return [];
  const milestones: Milestone[] = [];
  const fillsLastSeat = entries.some(
    ({ kind, position }) => (kind === 'create' || kind === 'join') && position.status !== 'waiting',
  );
  if (fillsLastSeat) milestones.push('game.started');
  if (isOver(game)) milestones.push('game.ended');
  return milestones;
}

export class GameListener {
  readonly #needs: Needs;
  readonly #options: GameListenerOptions;
  readonly #calls = new Set<Promise<void>>();

  constructor(needs: Needs, options: GameListenerOptions) {
    this.#needs = needs;
    this.#options = options;
  }

  start(): void {
    if (this.#options.onGame === undefined) return;
    this.#needs.games.onChange((change) => {
      for (const type of milestonesOf(change)) {
        const call = this.#call(type, change.game).finally(() => this.#calls.delete(call));
        this.#calls.add(call);
      }
    });
  }

  /** Resolves once each call has ended or is overdue. */
  async idle(): Promise<void> {
    await Promise.all(this.#calls);
  }

  async #call(type: Milestone, game: Game): Promise<void> {
    const { slowListenerMs = 5_000 } = this.#options;
    // The request that caused the change is answered first.
    await nextTurn();
    const ended = new AbortController();
    const startedAt = performance.now();
    const isOverdue = await Promise.race([
      sleep(slowListenerMs, true, { signal: ended.signal }),
      // No timer fires while a listener holds the thread.
      this.#tell(type, game).then(() => performance.now() - startedAt > slowListenerMs),
    ]);
    ended.abort();
    if (!isOverdue) return;
    const fault = new Error(`onGame took over ${slowListenerMs} ms for ${type}.`);
    this.#needs.monitor.emit('fault', fault, game.id);
  }

  async #tell(type: Milestone, game: Game): Promise<void> {
    const { catalog, monitor } = this.#needs;
    const { onGame } = this.#options;
    try {
      // A view shares objects with the cached game, which the listener must not be able to change.
      const json = JSON.stringify(gameViewFor(catalog, game, { caller: NOBODY }));
      await onGame?.({ type, game: JSON.parse(json) as GameView });
    } catch (cause) {
      monitor.emit('fault', new Error(`onGame failed for ${type}`, { cause }), game.id);
    }
  }
}
