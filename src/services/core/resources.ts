// Loads what a game's rules name as their `resource`. A game that names none costs nothing here.
import type { Catalog } from '../../domain/core/catalog.js';
import type { Observation } from '../../domain/core/engine.js';
import type { Game } from '../../domain/core/game.js';
import type { ResourceNeed } from '../../domain/core/rules.js';
import { observationOf } from '../../domain/core/view.js';
import type { Seat } from '../../domain/core/vocabulary.js';

/** Finds the resources of one kind by their names. */
interface ResourceLoader {
  /** Undefined for one that is unknown, or can no longer be loaded. */
  get(name: string): Promise<unknown>;
  /** Refuses the field `path` of a request, if so. */
  require(name: string, path: string): Promise<unknown>;
}

type Typed = Pick<Game, 'type' | 'options'>;

export class Resources {
  readonly #catalog: Catalog;
  readonly #loaders: Readonly<Record<string, ResourceLoader>>;

  /** `loaders` are by kind. */
  constructor(catalog: Catalog, loaders: Readonly<Record<string, ResourceLoader>>) {
    this.#catalog = catalog;
    this.#loaders = loaders;
  }

  /** Refuses a new game whose resource cannot be loaded. */
  async require({ type, options }: Typed): Promise<void> {
    const need = this.#catalog.find(type)?.resource;
    const name = need?.nameForRules(options);
    if (need && typeof name === 'string')
      await this.#loaderOf(need).require(name, `options.${need.option}`);
  }

  /** Undefined where the rules need none, and where theirs has gone. */
  async forRules({ type, options }: Typed): Promise<unknown> {
    const need = this.#catalog.find(type)?.resource;
    const name = need?.nameForRules(options);
    return need && typeof name === 'string' ? this.#loaderOf(need).get(name) : undefined;
  }

  async isLost(game: Typed): Promise<boolean> {
    const name = this.#catalog.find(game.type)?.resource?.nameForRules(game.options);
    return typeof name === 'string' && (await this.forRules(game)) === undefined;
  }

  /** All that an engine is given to think for `seat`. */
  async observationIn({ type, options }: Typed, state: unknown, seat: Seat): Promise<Observation> {
    const rules = this.#catalog.rulesOf(type);
    const observation = observationOf(rules, options, state, seat);
    const need = rules.resource;
    if (need === undefined) return observation;
    return {
      ...observation,
      resource: await this.#loaderOf(need).get(need.nameForEngine(options)),
    };
  }

  #loaderOf({ kind }: ResourceNeed): ResourceLoader {
    const loader = this.#loaders[kind];
    if (loader === undefined) throw new Error(`Nothing loads a resource of the kind ${kind}.`);
    return loader;
  }
}
