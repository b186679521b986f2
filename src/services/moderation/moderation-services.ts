// Puts the moderation's parts together.
import type { PeriodicJob } from '../core/periodic-job.js';

type NeedsOf<Part extends new (needs: never) => unknown> = ConstructorParameters<Part>[0];

/** What the parts need, less what they are to each other. */
type Needs = Readonly<{ now: () => number }>;

export type ModerationServices = Readonly<{
}>;

type Assembly = Readonly<{ services: ModerationServices; jobs: readonly PeriodicJob[] }>;

export function assembleModeration(needs: Needs): Assembly {
  return {
    services: {
    },
    jobs: [],
  };
}
