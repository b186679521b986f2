import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { BUNDLED_DICTIONARY, type WordGraph } from '../../domain/games/words/word-graph.js';
import { packageFile } from '../../package-files.js';
import { filesIn, findFile, foldName, namesOf } from './dictionary-files.js';
import type { Built, Source } from './dictionary-worker.js';
import { excerpt, invalidField, problem, stopping } from '../core/problem.js';

const WORKER = packageFile('dist/services/dictionaries/dictionary-worker.js');

const MAX_FILE_MB = 32;
const MAX_CACHED = 32;
const MAX_CACHED_BYTES = 64e6;
const MAX_NAMES_SHOWN = 20;

// A small nursery, because the allocator does not give all of a large one back.
const BUILD_LIMITS = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 1024 };

/** The bundled word list and the operator's own, each built when it is first asked for. */
export class Dictionaries {
  readonly #folder: string | undefined;
  /** By the file's stamp. Faults are kept too, so that a bad file is not read over and over. */
  readonly #built = new LRUCache<string, Built>({
    max: MAX_CACHED,
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: (built) => ('arcs' in built ? built.arcs.byteLength : 1),
  });
  readonly #building = new Map<string, Promise<Built>>();
  #lastBuild: Promise<unknown> = Promise.resolve();
  #worker: Worker | undefined;
  #isClosed = false;

  constructor(folder?: string) {
    this.#folder = folder;
  }

  async names(): Promise<string[]> {
    return [BUNDLED_DICTIONARY, ...namesOf(await filesIn(this.#folder))];
  }

  /** Undefined for a name that is unknown, and for a file that has gone or is of no use. */
  async get(name: string): Promise<WordGraph | undefined> {
    const built = await this.#find(name);
    return built !== undefined && 'arcs' in built ? built : undefined;
  }

  /** For a name in the field `path` of a request. */
  async require(name: string, path: string): Promise<WordGraph> {
    const built = await this.#find(name);
    if (built !== undefined && 'arcs' in built) return built;
    throw invalidField(path, await this.#explain(name, built?.fault));
  }

  /** For a name in an address. */
  async requireFound(name: string): Promise<WordGraph> {
    const built = await this.#find(name);
    if (built !== undefined && 'arcs' in built) return built;
    throw problem('not-found', await this.#explain(name, built?.fault));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#worker?.terminate();
  }

  async #explain(name: string, fault: string | undefined): Promise<string> {
    const quoted = `"${excerpt(name)}"`;
    if (fault !== undefined) return `The dictionary ${quoted} ${fault}`;
    const names = await this.names();
    const more = names.length > MAX_NAMES_SHOWN ? ', and more at /v1/dictionaries' : '';
    const cause = /[/\\]|^\.\.?$/.test(name)
      ? `${quoted} is a path. Put the file in the server's WORD_LISTS_DIR, and give its name alone.`
      : `There is no dictionary ${quoted}.`;
    return `${cause} There are: ${names.slice(0, MAX_NAMES_SHOWN).join(', ')}${more}.`;
  }

  async #find(name: string): Promise<Built | undefined> {
    if (foldName(name) === BUNDLED_DICTIONARY) return this.#load(BUNDLED_DICTIONARY, null);
    const file = findFile(await filesIn(this.#folder), name);
    if (file === undefined) return undefined;
    if (file.bytes > MAX_FILE_MB * 1e6) {
      return { fault: `is too large: a file has at most ${MAX_FILE_MB} MB.` };
    }
    return this.#load(file.stamp, file.path).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') return { fault: 'is too large to load.' };
      if (error.syscall === undefined) throw error;
      return { fault: `cannot be read by the server (${error.code}).` };
    });
  }

  async #load(stamp: string, source: Source): Promise<Built> {
    const known = this.#built.get(stamp) ?? this.#building.get(stamp);
    if (known !== undefined) return known;
    // One at a time, because a build briefly takes far more memory than its graph.
    const building = this.#lastBuild.then(() => this.#build(source));
    this.#lastBuild = building.catch(() => {});
    this.#building.set(stamp, building);
    try {
      const built = await building;
      this.#built.set(stamp, built);
      return built;
    } finally {
      this.#building.delete(stamp);
    }
  }

  async #build(source: Source): Promise<Built> {
    if (this.#isClosed) throw stopping();
    const options = { workerData: source, execArgv: [], resourceLimits: BUILD_LIMITS };
    const worker = (this.#worker = new Worker(WORKER, options));
    let built: Built | undefined;
    worker.once('message', (message: Built) => (built = message));
    await once(worker, 'exit');
    if (built === undefined) throw stopping();
    return built;
  }
}
