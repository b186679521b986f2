import type { Result } from '../../domain/core/outcome.js';
import {
  evennessOf,
  NO_DICE,
  withPairs,
  type DiceCounts,
  type Evenness,
} from '../../domain/games/dice/distribution.js';
import type { DiceCountReads, DiceFilter } from '../../store/dice/dice-counts.js';
import type { ScanRequest, Scans } from '../core/scans.js';
import { idRangeOf, type Span } from '../core/spans.js';

type DiceQuery = Span & Pick<DiceFilter, 'playerId' | 'visibility'>;

type Distribution = DiceCounts & Evenness & Readonly<{ results: Record<Result, number> }>;

type Needs = Readonly<{ diceCountReads: DiceCountReads; scans: Scans }>;

export class DiceStats {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  distribution(query: DiceQuery, request: ScanRequest): Promise<Distribution> {
    const { playerId, visibility } = query;
    const filter = { playerId, visibility, ...idRangeOf(query) };
    return this.#needs.scans.run(request, this.#count(filter));
  }

  async *#count(filter: DiceFilter): AsyncGenerator<void, Distribution> {
    let counts = NO_DICE;
    const results = { win: 0, draw: 0, none: 0 };
    for await (const step of this.#needs.diceCountReads.steps(filter)) {
      counts = withPairs(counts, step.pairs);
      for (const { result, count } of step.results) results[result] += count;
      yield;
    }
    return { ...counts, ...evennessOf(counts.faces), results };
  }
}
