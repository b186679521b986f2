// For a process that is ours alone. docs/performance.md has the reasons.
import { setFlagsFromString } from 'node:v8';

/** Before Prisma loads. */
export function tuneV8ForStart(): void {
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--heap-growing-percent=30');
}

/** Once the server listens: what it made until then lasts, and what a request makes does not. */
export function tuneV8ForRequests(): void {
  setFlagsFromString('--no-parallel-scavenge');
  setFlagsFromString('--no-allocation-site-pretenuring');
}
