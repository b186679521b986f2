// Puts the moderation's parts together.
import { PeriodicJob } from '../core/periodic-job.js';
import { AdminLog } from './admin-log.js';
import { Aftermath } from './aftermath.js';
import { Blocking } from './blocking.js';
import { ChatModeration } from './chat-moderation.js';
import { Dossiers } from './dossiers.js';
import { PlayerActs } from './player-acts.js';
import { Removal } from './removal.js';
import { Reports } from './reports.js';
import { SanctionNews } from './sanction-news.js';

type NeedsOf<Part extends new (needs: never) => unknown> = ConstructorParameters<Part>[0];

/** What the parts need, less what they are to each other. */
type Needs = Omit<
  NeedsOf<typeof Blocking> &
    NeedsOf<typeof ChatModeration> &
    NeedsOf<typeof Removal> &
    NeedsOf<typeof Reports> &
    NeedsOf<typeof AdminLog> &
    NeedsOf<typeof Aftermath> &
    NeedsOf<typeof PlayerActs> &
    NeedsOf<typeof SanctionNews>,
  'aftermath' | 'chatModeration' | 'dossiers' | 'sanctionNews'
>;

export type ModerationServices = Readonly<{
  adminLog: AdminLog;
  blocking: Blocking;
  chatModeration: ChatModeration;
  dossiers: Dossiers;
  playerActs: PlayerActs;
  reports: Reports;
  removal: Removal;
}>;

type Assembly = Readonly<{
  services: ModerationServices;
  jobs: readonly PeriodicJob[];
  start(): Promise<void>;
}>;

export function assembleModeration(needs: Needs): Assembly {
  const chatModeration = new ChatModeration(needs);
  const sanctionNews = new SanctionNews(needs);
  const aftermath = new Aftermath({ ...needs, sanctionNews });
  const dossiers = new Dossiers(needs);
  return {
    services: {
      adminLog: new AdminLog(needs),
      blocking: new Blocking(needs),
      chatModeration,
      dossiers,
      playerActs: new PlayerActs({ ...needs, aftermath, dossiers, sanctionNews }),
      reports: new Reports({ ...needs, chatModeration }),
      removal: new Removal(needs),
    },
    jobs: [new PeriodicJob(() => aftermath.sweep(), needs.cluster.takeOverEveryMs)],
    start: () => sanctionNews.start(),
  };
}
