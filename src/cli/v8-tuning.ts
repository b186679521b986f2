import { setFlagsFromString } from 'node:v8';

/** For a process that is ours alone, before Prisma loads. docs/performance.md has the reasons. */
export function tuneV8(): void {
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--heap-growing-percent=30');
}
