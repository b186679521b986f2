// Puts the moderation's parts together.
import type { PeriodicJob } from '../core/periodic-job.js';
import { Blocking } from './blocking.js';
import { ChatModeration } from './chat-moderation.js';
import { Removal } from './removal.js';
import { Reports } from './reports.js';

type NeedsOf<Part extends new (needs: never) => unknown> = ConstructorParameters<Part>[0];

/** What the parts need, less what they are to each other. */
type Needs = Omit<
  NeedsOf<typeof Blocking> &
    NeedsOf<typeof ChatModeration> &
    NeedsOf<typeof Removal> &
    NeedsOf<typeof Reports>,
  'chatModeration'
>;

export type ModerationServices = Readonly<{
  blocking: Blocking;
  chatModeration: ChatModeration;
  reports: Reports;
  removal: Removal;
}>;

type Assembly = Readonly<{ services: ModerationServices; jobs: readonly PeriodicJob[] }>;

export function assembleModeration(needs: Needs): Assembly {
  const chatModeration = new ChatModeration(needs);
  return {
    services: {
      blocking: new Blocking(needs),
      chatModeration,
      reports: new Reports({ ...needs, chatModeration }),
      removal: new Removal(needs),
    },
    jobs: [],
  };
}
